#include "app/cli/self_description.h"

#include "app/opening/language.h"
#include "core/base/re2.h"
#include "core/base/text.h"
#include "resources/resource_text.h"

#include <CLI/Formatter.hpp>

namespace faultline::app {

namespace {

std::vector<const CLI::App*> commandsOf(const CLI::App& app)
{
    return app.get_subcommands([](const CLI::App*) { return true; });
}

void rewriteHelp(CLI::App& app, const Message::Translator& rewrite)
{
    app.description(rewrite(app.get_description()));
    app.footer(rewrite(app.get_footer()));
    for (CLI::Option* option : app.get_options()) {
        option->description(rewrite(option->get_description()));
        option->group(rewrite(option->get_group()));
    }
    for (CLI::App* command : app.get_subcommands([](CLI::App*) { return true; }))
        rewriteHelp(*command->group(rewrite(command->get_group())), rewrite);
}

std::string roff(std::string text)
{
    static const RE2 lineStart(R"((?m)^([.']))");
    RE2::GlobalReplace(&text, R"(\\)", R"(\\e)");
    RE2::GlobalReplace(&text, "-", R"(\\-)");
    RE2::GlobalReplace(&text, lineStart, R"(\\&\1)");
    return text;
}

/// Empty unless the option takes one of a list of words.
std::string choicesOf(const CLI::Option& option, char separator)
{
    static const RE2 listed(R"(\{(.*)\})");
    std::string choices;
    RE2::PartialMatch(option.get_type_name(), listed, &choices);
    std::ranges::replace(choices, ',', separator);
    return choices;
}

std::string valueOf(const CLI::Option& option)
{
    static const RE2 checksOfValue(":(?:[^N]|N.).*"); // CLI11 appends them. The end of `FILE:N` is none.
    std::string type = option.get_type_name();
    RE2::Replace(&type, checksOfValue, "");
    const std::string choices = choicesOf(option, '|');
    return choices.empty() ? type : choices;
}

void printManualOf(const CLI::App& command, const std::string& name, std::ostream& out)
{
    out << ".SS " << roff(name) << '\n' << roff(command.get_description()) << ".\n";
    for (const CLI::Option* option : command.get_options()) {
        if (option == command.get_help_ptr())
            continue;
        const std::string value = option->get_type_size() == 0 || option->get_positional() ? "" : valueOf(*option);
        const std::string names(split(option->get_name(false, true), '{').front()); // A flag's value follows in braces.
        out << ".TP\n\\fB" << roff(names) << "\\fR " << roff(value) << '\n' << roff(option->get_description()) << '\n';
    }
    if (const std::string footer = command.get_footer(); !footer.empty())
        out << ".PP\n" << (contains(footer, "\n  ") ? ".nf\n" + roff(footer) + "\n.fi" : roff(footer)) << '\n';
    for (const CLI::App* below : commandsOf(command))
        printManualOf(*below, name + ' ' + below->get_name(), out);
}

} // namespace

void translateHelp(CLI::App& app)
{
    rewriteHelp(app, inUsersLanguage);
    for (const char* label :
         {msgid("Usage"), msgid("Positionals"), msgid("REQUIRED"), msgid("Needs"), msgid("Excludes")})
        app.get_formatter()->label(label, inUsersLanguage(label));
}

void printHelpTexts(CLI::App& app, std::ostream& out)
{
    rewriteHelp(app, [&out](const std::string& text) {
        out << text << '\0';
        return text;
    });
}

void printManual(const CLI::App& app, std::ostream& out)
{
    const std::string_view page = resourceText("manual.1");
    const std::size_t place = page.find("@COMMANDS@\n");
    out << page.substr(0, place);
    for (const CLI::App* command : commandsOf(app))
        printManualOf(*command, command->get_name(), out);
    out << page.substr(page.find('\n', place) + 1);
}

void printCompletions(const CLI::App& app, const std::vector<std::string>& words, std::ostream& out)
{
    for (const CLI::App* command : commandsOf(app)) {
        if (!words.empty() && command->check_name(words.front()))
            return printCompletions(*command, {words.begin() + 1, words.end()}, out);
    }

    const CLI::Option* last =
        words.empty() || !words.back().starts_with('-') ? nullptr : app.get_option_no_throw(words.back());
    if (last && last->get_type_size() > 0) {
        out << choicesOf(*last, '\n') << '\n';
        return;
    }

    if (words.empty()) {
        for (const CLI::App* command : commandsOf(app))
            out << command->get_name() << '\n';
    }
    for (const CLI::Option* option : app.get_options()) {
        for (const std::string& name : option->get_lnames())
            out << "--" << name << '\n';
    }
}

} // namespace faultline::app
