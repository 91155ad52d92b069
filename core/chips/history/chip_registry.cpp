#include "core/chips/history/chip_registry.h"

#include "core/chips/history/history_rows.h"

namespace faultline::chips {

// Chips are swapped and moved, and most results name only a host and a slot. So the history keeps stays: from when on a
// slot held which chip. A stay lasts until the next one of its slot begins.
//
//     1 March   npu7, slot 3, die id A   chip A, for ever since nothing earlier is known
//     9 March   npu7, slot 3, die id B   chip B from 9 March on
//     5 March   npu7, slot 3, no id      falls into the stay of A
//     12 March  npu9, slot 0, die id A   A has moved
//
// A stay has two times. `seen` is the earliest result that shows the chip there, and `since` is how far back that is
// assumed to hold. A result that arrives late may prove the assumption wrong. The stay is then cut, and the results
// without an id move to the chip that it now gives them.

namespace {

/// The first chip of a slot is taken to have been there for ever.
constexpr Nanos forEver = -oneDay;

} // namespace

std::optional<std::int64_t> ChipRegistry::chipOf(const ChipIdentity& seen, std::optional<Nanos> time)
{
    const bool hasPlace = !seen.host.empty() && seen.slot;
    const Nanos when = time ? *time : Moment::now().instant();
    std::optional<std::int64_t> chip = chipWithIdOf(seen);
    if (!chip && !time && seen.dieId.empty() && seen.serial.empty() &&
        m_sql.number("SELECT count(*) FROM stay WHERE host = ? AND slot = ?", seen.host, seen.slot) > 1)
        return std::nullopt; // Without a date, it could be of any chip that the slot has held.

    if (!chip && hasPlace)
        chip = occupantFor(seen, when);
    else if (!chip && (!seen.dieId.empty() || !seen.serial.empty()))
        chip = newChip(seen.host, std::nullopt);
    if (!chip)
        return std::nullopt;

    if (hasPlace)
        putInSlot(*chip, seen, when);
    describe(*chip, seen);
    return chip;
}

std::optional<ChipRegistry::Stay> ChipRegistry::stayAt(const ChipIdentity& place, Nanos time)
{
    Statement& row = m_sql["SELECT since, seen, chip FROM stay WHERE host = ? AND slot = ? AND since <= ? "
                           "ORDER BY since DESC LIMIT 1"];
    if (!row.with(place.host, place.slot, time).next())
        return std::nullopt;
    return Stay{.host = place.host,
                .slot = place.slot.value_or(0),
                .since = row.integer(0),
                .seen = row.integer(1),
                .chip = row.optionalInteger(2)};
}

std::optional<std::int64_t> ChipRegistry::chipWithIdOf(const ChipIdentity& seen)
{
    if (const auto chip = m_sql.number("SELECT id FROM chip WHERE die_id = ? AND die_id <> ''", seen.dieId))
        return chip;
    return m_sql.number("SELECT id FROM chip WHERE serial = ?1 AND serial <> '' AND (die_id = '' OR ?2 = '')",
                        seen.serial, seen.dieId);
}

/// The chip in the slot, unless its ids say that it is another.
std::int64_t ChipRegistry::occupantFor(const ChipIdentity& seen, Nanos time)
{
    const std::optional<Stay> stay = stayAt(seen, time);
    const auto fitting =
        m_sql.number("SELECT id FROM chip WHERE id = ?1 AND (die_id = '' OR ?2 = '') AND (serial = '' OR ?3 = '')",
                     stay ? stay->chip : std::nullopt, seen.dieId, seen.serial);
    return fitting ? *fitting : newChip(seen.host, seen.slot);
}

std::int64_t ChipRegistry::newChip(const std::string& host, std::optional<std::int64_t> slot)
{
    m_sql.run("INSERT INTO chip (host, slot) VALUES (?, ?)", host, slot);
    return m_sql.database().lastInsertedId();
}

void ChipRegistry::putInSlot(std::int64_t chip, const ChipIdentity& place, Nanos time)
{
    const std::optional<Stay> earlier = stayAt(place, time);
    if (earlier && earlier->chip == chip) {
        if (time < earlier->seen)
            m_sql.run("UPDATE stay SET seen = ? WHERE host = ? AND slot = ? AND since = ?", time, place.host,
                      place.slot, earlier->since);
        return;
    }

    // A stay that is only assumed to reach back to this time gives way.
    Stay stay{.host = place.host,
              .slot = place.slot.value_or(0),
              .since = earlier ? time : forEver,
              .seen = time,
              .chip = chip};
    if (earlier && (!earlier->chip || time < earlier->seen)) {
        stay.since = earlier->since;
        if (earlier->chip)
            write({.host = stay.host,
                   .slot = stay.slot,
                   .since = earlier->seen,
                   .seen = earlier->seen,
                   .chip = earlier->chip});
    }
    write(stay);
    leaveEarlierSlots(chip);
}

void ChipRegistry::leaveEarlierSlots(std::int64_t chip)
{
    const auto stays = allRows(
        m_sql["SELECT host, slot, since, seen FROM stay WHERE chip = ? ORDER BY seen"].with(chip),
        [](const Statement& row) {
            return Stay{.host = row.text(0), .slot = row.integer(1), .since = row.integer(2), .seen = row.integer(3)};
        });
    for (std::size_t next = 1; next < stays.size(); ++next) {
        const Stay& left = stays[next - 1];
        const Nanos moved = std::max(stays[next].seen, left.since + 1);
        const std::optional<Stay> then = stayAt({left.host, left.slot}, moved);
        if (then && then->since == left.since)
            write({.host = left.host, .slot = left.slot, .since = moved, .seen = moved});
    }
    if (!stays.empty())
        m_sql.run("UPDATE chip SET host = ?, slot = ? WHERE id = ?", stays.back().host, stays.back().slot, chip);
}

/// What was entered for the slot without an id, and falls into this stay, goes to its chip.
void ChipRegistry::write(const Stay& stay)
{
    m_sql.run("UPDATE chip SET is_stale = 1 WHERE id IN (SELECT chip FROM stay WHERE host = ? AND slot = ?)", stay.host,
              stay.slot);
    const std::optional<Stay> earlier = stayAt({stay.host, stay.slot}, stay.since);
    const Nanos until = m_sql
                            .number("SELECT min(since) FROM stay WHERE host = ? AND slot = ? AND since > ?", stay.host,
                                    stay.slot, stay.since)
                            .value_or(latestTime);
    const std::string withinStay = " SET chip = ? WHERE chip = ? AND host = ? AND slot = ? AND time >= ? AND time < ?";
    const std::optional<std::int64_t> former = earlier ? earlier->chip : std::nullopt;
    for (const std::string& update :
         {"UPDATE fault" + withinStay, "UPDATE run" + withinStay + " AND die_id = '' AND serial = ''"})
        m_sql.run(update, stay.chip, former, stay.host, stay.slot, stay.since, until);

    m_sql.run("INSERT OR REPLACE INTO stay VALUES (?, ?, ?, ?, ?)", stay.host, stay.slot, stay.since, stay.seen,
              stay.chip);
    markStale(stay.chip);
}

void ChipRegistry::describe(std::int64_t chip, const ChipIdentity& seen)
{
    m_sql.run(
        "UPDATE chip SET is_stale = 1, die_id = iif(die_id = '', ?2, die_id), serial = iif(serial = '', ?3, serial), "
        "model = iif(?4 = '', model, ?4), bus_id = iif(?5 = '', bus_id, ?5), board = iif(?6 = '', board, ?6), "
        "firmware = iif(?7 = '', firmware, ?7), driver = iif(?8 = '', driver, ?8) WHERE id = ?1",
        chip, seen.dieId, seen.serial, seen.model, seen.busId, seen.board, seen.firmware, seen.driver);
}

void ChipRegistry::replace(std::int64_t chip, const Moment& time, const std::string& note)
{
    const ChipIdentity place = readChipRecord(m_sql.database(), chip).identity;
    m_sql.run("UPDATE chip SET is_stale = 1, replaced_at = ?, replaced_offset = ?, note = ? WHERE id = ?",
              time.instant(), time.utcOffset, note, chip);
    const std::optional<Stay> stay = stayAt(place, time.instant());
    if (!stay || stay->chip != chip)
        return;

    // Its successor may have been seen already.
    const auto successor =
        m_sql.number("SELECT chip FROM stay WHERE host = ? AND slot = ? AND since > ? ORDER BY since", place.host,
                     place.slot, time.instant());
    const std::int64_t next = successor ? *successor : newChip(place.host, place.slot);
    write({.host = stay->host, .slot = stay->slot, .since = time.instant(), .seen = time.instant(), .chip = next});
}

void ChipRegistry::forgetIfUnused(std::int64_t chip)
{
    const bool isUnused =
        m_sql
            .number("SELECT 1 FROM chip WHERE id = ?1 AND die_id = '' AND serial = '' AND coalesce(model, '') = '' "
                    "AND replaced_at IS NULL AND NOT EXISTS (SELECT 1 FROM run WHERE chip = ?1) AND NOT EXISTS (SELECT "
                    "1 FROM fault WHERE chip = ?1) "
                    "AND NOT EXISTS (SELECT 1 FROM stay WHERE host = chip.host AND slot = chip.slot AND stay.chip IS "
                    "NOT ?1)",
                    chip)
            .has_value();
    if (isUnused) {
        m_sql.run("DELETE FROM stay WHERE chip = ?", chip);
        m_sql.run("DELETE FROM chip WHERE id = ?", chip);
    }
}

void ChipRegistry::markStale(std::optional<std::int64_t> chip)
{
    m_sql.run("UPDATE chip SET is_stale = 1 WHERE id = ? AND NOT is_stale", chip);
}

} // namespace faultline::chips
