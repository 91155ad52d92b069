#pragma once

#include "core/case/model/note.h"
#include "core/case/query/log_lines.h"
#include "core/case/query/open_case.h"
#include "core/chips/history/trend.h"
#include "core/failures/fault_tables.h"
#include "core/failures/timeline_link.h"
#include "core/performance/steps/steps.h"

namespace faultline {

/// A case, and what is worked out about it.
struct ReportedCase {
    CasePointer source;
    OpenCasePointer openCase;
    std::shared_ptr<const Diagnosis> diagnosis;
    std::shared_ptr<const LogIndex> logs;
    std::shared_ptr<const TimelineLinks> links;
    std::vector<Note> notes;

    /// With the notes that its file holds now.
    static ReportedCase of(const CasePointer& source, const Diagnosis& diagnosis, const TimelineLinks& links);
};

/// The colours of a card's edge, as RGB.
namespace tone {
constexpr std::uint32_t fault = 0xc92f2f;
constexpr std::uint32_t high = 0xe8873a;
constexpr std::uint32_t medium = 0xf2b35e;
constexpr std::uint32_t low = 0xaab4c3;
constexpr std::uint32_t neutral = 0x0b6bdb;
} // namespace tone

struct Heading {
    Message text;
    int level = 1; ///< From 1 to 3.
};

struct Paragraph {
    Message text;
    bool isDim = false;
};

/// A verdict, a finding or a note. Any part may be empty.
struct Card {
    std::uint32_t colour = tone::neutral;
    Message title;
    Message text;
    std::vector<Fact> facts;
    Message footer;
};

struct FactList {
    std::vector<Fact> facts;
};

struct BulletList {
    std::vector<Message> items;
    bool isNumbered = false;
};

/// Lines of a log or of source code.
struct Excerpt {
    Message place;
    Message text;
};

/// A saved view of the timeline; or else one around a slice or a time; or else all of it.
struct TimelineShot {
    std::string view; ///< As `Note::view`.
    std::optional<SliceId> slice;
    std::optional<ClockedRange> time;
};

struct StepChart {
    std::vector<StepRow> ranks;
};

struct BarChart {
    Table table;
    std::vector<std::string> nameKeys;
    std::string durationKey;
};

/// The core says what is to be drawn, and the window's own code turns that into a `Drawing`.
struct Figure {
    std::variant<Drawing, TimelineShot, StepChart, BarChart, Trend> subject;
    Message caption;
};

using Block = std::variant<Heading, Paragraph, Card, FactList, BulletList, Excerpt, Grid, Figure>;

/// What all three writers write.
struct Report {
    Message title;
    Message subtitle;
    std::vector<Block> blocks;
    ReportedCase about; ///< For drawing the figures. Empty in a comparison.

    void add(Block block) { blocks.push_back(std::move(block)); }

    /// Nothing if it has no rows. A table too wide for a page is split, and its parts repeat the column of names.
    void addTable(const Grid& grid);

    /// Nothing if there are no items.
    void addList(const Message& heading, const std::vector<Message>& items, bool isNumbered = false);
};

/// "Written by Faultline 0.1.0 on 2025-05-08 09:56 UTC."
Message writtenNow();

} // namespace faultline
