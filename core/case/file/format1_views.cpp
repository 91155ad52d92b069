#include "core/case/file/format1_views.h"

#include "core/base/text.h"
#include "core/case/file/format1_labels.h"
#include "core/case/file/json_records.h"
#include "core/case/file/view_records.h"
#include "core/case/model/note.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <vector>

namespace faultline::inline cases {

// A note of format 1 on the Operators page, written in Chinese, had this text as its `view`:
//
//   {"page": "operators", "choices": {"QComboBox rank 0": "Rank 3", "QComboBox view 0": "Kernel 明细", "QLineEdit  0":
//   "Mul"}}
//
// A control went by its class, its object name (often empty), and its place among those with both the same. Only
// controls in view were kept. The choices become {"rank": "3", "view": "kernel", "filter": "Mul"}.

namespace {

struct Format1Control {
    std::string type;
    std::string name;
    std::int64_t place = 0;
    nlohmann::json value;
};

std::string format1Text(const nlohmann::json& object, const char* key)
{
    const auto found = object.find(key);
    return found != object.end() && found->is_string() ? found->get<std::string>() : std::string();
}

std::string dumpMigrated(const nlohmann::json& record)
{
    return record.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

/// Empty for a position that is not among them.
std::string idAtPosition(const nlohmann::json& position, const std::vector<std::string>& ids)
{
    if (!position.is_number_unsigned() || position.get<std::size_t>() >= ids.size())
        return {};
    return ids[position.get<std::size_t>()];
}

/// By their place.
std::vector<Format1Control> format1Controls(const nlohmann::json& choices)
{
    std::vector<Format1Control> controls;
    if (!choices.is_object())
        return controls;
    for (const auto& [key, value] : choices.items()) {
        const std::size_t first = key.find(' ');
        const std::size_t last = key.rfind(' ');
        if (first != last)
            controls.push_back({.type = key.substr(0, first),
                                .name = key.substr(first + 1, last - first - 1),
                                .place = parseInteger(key.substr(last + 1)).value_or(0),
                                .value = value});
    }
    std::ranges::stable_sort(controls, {}, &Format1Control::place);
    return controls;
}

/// The checked items of a menu, in which each `&` was doubled.
std::string linesOfMenuItems(const nlohmann::json& items)
{
    std::string lines;
    for (const nlohmann::json& item : items) {
        if (!item.is_string())
            continue;
        std::string name = item.get<std::string>();
        for (std::size_t at = name.find("&&"); at != std::string::npos; at = name.find("&&", at + 1))
            name.erase(at, 1);
        lines += (lines.empty() ? "" : "\n") + name;
    }
    return lines;
}

void addFormat1Field(Choices& choices, const std::string& name, const std::string& text)
{
    if (!name.empty()) {
        choices[name] = text;
        return;
    }
    // The last field without a name filtered the rows. Only the comparison of graphs had another before it.
    if (const auto earlier = choices.find("filter"); earlier != choices.end())
        choices["ignore"] = earlier->second;
    choices["filter"] = text;
}

Choices choicesOfFormat1(const std::string& page, const nlohmann::json& stored)
{
    Choices choices;
    for (const Format1Control& control : format1Controls(stored)) {
        const std::string text = control.value.is_string() ? control.value.get<std::string>() : std::string();
        if (control.type == "QComboBox") {
            if (const std::optional<Format1Choice> choice = choiceOfFormat1Label(page, control.name, text))
                choices[choice->key] = choice->value;
        } else if (control.type == "QLineEdit") {
            addFormat1Field(choices, control.name, text);
        } else if (control.type == "QPlainTextEdit") {
            choices["sql"] = text;
        } else if (control.type == "QPushButton") {
            choices[control.place == 0 ? "domain" : "exclude-domain"] = linesOfMenuItems(control.value);
        } else if (control.type == "faultline::ComparePage") {
            choices["subject"] = idAtPosition(control.value, {"runs", "tensors", "graphs"});
        }
    }
    return choices;
}

void namePanelTab(nlohmann::json& timeline)
{
    if (timeline.is_object() && timeline.contains("panel") && !timeline["panel"].is_string())
        timeline["panel"] = idAtPosition(timeline["panel"], {"detail", "list", "flame", "find", "clocks"});
}

nlohmann::json viewOfFormat1(const std::string& text)
{
    nlohmann::json view = parseJsonLeniently(text);
    if (!view.is_object())
        return ViewState();
    view["choices"] = choicesOfFormat1(format1Text(view, "page"), view["choices"]);
    if (view.contains("timeline"))
        namePanelTab(view["timeline"]);
    return view;
}

/// `text` is cut at `separator` into at most `mostParts`.
nlohmann::json messageOfFormat1Parts(const std::string& text, const std::string& separator, std::size_t mostParts)
{
    std::vector<Message> parts;
    std::size_t begin = 0;
    for (std::size_t end = text.find(separator); end != std::string::npos && parts.size() + 1 < mostParts;
         end = text.find(separator, begin)) {
        parts.push_back(messageOfFormat1Text(text.substr(begin, end - begin)));
        begin = end + separator.size();
    }
    if (!text.empty())
        parts.push_back(messageOfFormat1Text(text.substr(begin)));
    return parseJsonLeniently(toJson(joined(parts, separator)));
}

} // namespace

std::string migrateNoteContent(std::string_view format1Json)
{
    constexpr std::size_t mostFilters = 32;
    nlohmann::json note = parseJsonLeniently(format1Json);
    if (!note.is_object() || note.contains("filterSummary"))
        return std::string(format1Json);

    note["view"] = viewOfFormat1(format1Text(note, "view"));
    note["filterSummary"] = messageOfFormat1Parts(format1Text(note, "filters"), " · ", mostFilters);
    note.erase("filters");

    // The title of a chart or a table was that of its page, a comma, and its own.
    if (const auto anchor = note.find("anchor"); anchor != note.end() && anchor->contains("kind")) {
        const nlohmann::json& kind = (*anchor)["kind"];
        if (kind == nlohmann::json(NoteKind::Chart) || kind == nlohmann::json(NoteKind::Table))
            (*anchor)["sentence"] = messageOfFormat1Parts(format1Text(*anchor, "title"), ", ", 2);
    }
    return dumpMigrated(note);
}

std::string migrateViewSetting(std::string_view format1Json)
{
    nlohmann::json timeline = parseJsonLeniently(format1Json);
    if (!timeline.is_object())
        return std::string(format1Json);
    namePanelTab(timeline);
    return dumpMigrated(timeline);
}

} // namespace faultline::inline cases
