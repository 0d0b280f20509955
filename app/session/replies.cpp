#include "session/replies.h"

#include <map>
#include <set>

#include <fmt/format.h>

#include "base/matching.h"
#include "base/text.h"
#include "campaign/view/war_secrets.h"
#include "campaign/war/order_book.h"
#include "campaign/war/players.h"
#include "campaign/war/war_troops.h"
#include "exchange/maps/reply_text.h"
#include "session/gate.h"
#include "session/log_entry.h"

namespace adjutant {
namespace {

using Pairs = std::vector<std::pair<std::string, std::string>>;

/// By a slip in the whole of a name, or in one of its words.
std::optional<std::string> nearestName(const std::string& typed, const std::vector<std::string>& names) {
    std::vector<std::string> spellings = names;
    std::map<std::string, std::string> wholes;
    for (const std::string& name : names) {
        wholes.try_emplace(name, name);
        for (const std::string& word : split(name, " ")) {
            if (word.size() > 3 && wholes.try_emplace(word, name).second) {
                spellings.push_back(word);
            }
        }
    }
    const std::optional<std::string> found = lengthOf(typed) > 2 ? nearest(typed, spellings) : std::nullopt;
    return found ? std::optional(wholes.at(*found)) : std::nullopt;
}

/// The names that one seat can use.
class Directory {
public:
    Directory(const Campaign& whole, const Seat& seat)
        : known_(withoutWarSecrets(whole, seat)), seat_(seat), ranks_(addresseesOf(known_, seat)) {
        for (const std::vector<Addressee>& rank : ranks_) {
            std::ranges::transform(rank, std::back_inserter(troops_), &Addressee::name);
        }
        for (const Place& place : known_.places) {
            if (!place.isTemporary()) {
                places_.push_back(place.name);
            }
        }
    }

    [[nodiscard]] ClauseReader reader() const {
        std::vector<std::string> names = troops_;
        names.insert(names.end(), places_.begin(), places_.end());
        return ClauseReader(names);
    }

    static bool meansAll(const std::string& typed) {
        static const std::set<std::string> words{"all", "everyone", "everybody", "everything"};
        return words.contains(fold(typed));
    }

    [[nodiscard]] bool isTag(const std::string& typed) const {
        const Unit* unit = known_.unitTagged(fold(typed));
        return unit != nullptr && seat_.speaksFor(seatOf(*unit));
    }

    [[nodiscard]] bool isTroops(const std::string& typed) const {
        return isTag(typed) || meansAll(typed) || !addresseesCalled(ranks_, typed).empty();
    }
    [[nodiscard]] bool isPlace(const std::string& typed) const { return !matchNames(typed, places_).empty(); }

    [[nodiscard]] std::optional<std::string> troopsLike(const std::string& typed) const {
        return isTroops(typed) ? typed : nearestName(typed, troops_);
    }
    [[nodiscard]] std::optional<std::string> placeLike(const std::string& typed) const {
        return typed.empty() || isPlace(typed) ? typed : nearestName(typed, places_);
    }

private:
    Campaign known_;
    Seat seat_;
    std::vector<std::vector<Addressee>> ranks_;
    std::vector<std::string> troops_;
    std::vector<std::string> places_;
};

bool saysWhatToDo(const Clause& clause) {
    return !clause.to.empty() || !clause.via.empty() || !clause.stance.empty() || clause.holds;
}

/// A greeting has neither troops nor a place where an order has them.
bool looksLikeAnOrder(const Clause& clause, const Directory& names) {
    constexpr std::size_t mostWordsInAStranger = 4;
    if (clause.subjects.empty() || !saysWhatToDo(clause)) {
        return false;
    }
    const std::string& first = clause.subjects.front();
    const bool ownTroops = (lengthOf(first) > 2 || names.isTag(first)) && names.troopsLike(first);
    return ownTroops || (lengthOf(clause.to) > 2 && names.placeLike(clause.to) &&
                         split(first, " ").size() <= mostWordsInAStranger);
}

/// Troops, perhaps one word more, and then a place: its "to" is missing or mistyped.
std::optional<Clause> withItsLink(Clause clause, const Directory& names) {
    const std::vector<std::string> words = split(join(clause.subjects, " "), " ");
    constexpr std::size_t mostWords = 10;
    if (saysWhatToDo(clause) || words.size() > mostWords ||
        (clause.subjects.size() == 1 && names.isTroops(clause.subjects.front()))) {
        return std::nullopt;
    }
    for (auto end = words.begin(); end != words.end(); ++end) {
        const std::string troops = join({words.begin(), end}, " ");
        for (auto start = end; lengthOf(troops) > 2 && start != words.end() && start <= end + 1; ++start) {
            if (const std::string place = join({start, words.end()}, " ");
                lengthOf(place) > 2 && names.isTroops(troops) && names.isPlace(place)) {
                clause.subjects = {troops};
                clause.to = place;
                return clause;
            }
        }
    }
    return std::nullopt;
}

/// Empty unless every name can be mended, and one has been.
std::string guessFor(const Clause& typed, const Directory& names) {
    Clause clause = typed;
    bool whole = clause.verb.empty();
    const auto mend = [&](std::string& name, const std::optional<std::string>& meant) {
        whole = whole && meant;
        name = meant.value_or("");
    };
    for (std::string& troops : clause.subjects) {
        mend(troops, names.troopsLike(troops));
    }
    if (!clause.via.empty() && clause.leftOver.empty() && !names.placeLike(clause.via.back())) {
        clause.leftOver = {clause.via.back()};
        clause.via.pop_back();
    }
    for (const std::string& word : clause.leftOver) {
        mend(clause.stance, nearest(word, stanceNames()));
    }
    for (std::string& place : clause.via) {
        mend(place, names.placeLike(place));
    }
    mend(clause.from, names.placeLike(clause.from));
    mend(clause.to, names.placeLike(clause.to));
    return whole && textOf(clause) != textOf(typed) ? textOf(clause) : "";
}

void addUnlessBlank(Request& request, const Pairs& pairs) {
    std::ranges::copy_if(pairs, std::back_inserter(request.arguments),
                         [](const auto& pair) { return !pair.second.empty(); });
}

Request purchaseIn(const Clause& clause, const Seat& seat) {
    Request request{.action = clause.verb, .seat = seat};
    const std::string what = join(clause.subjects, " ");
    if (clause.verb == "recruit") {
        if (!clause.amount.empty() && clause.amount != "1") {
            throw Refusal("A line raises one unit. Write it once for each.");
        }
        addUnlessBlank(request, {{"type", what}, {"place", clause.from}});
    } else if (clause.verb == "replace") {
        addUnlessBlank(request, {{"unit", what}, {"amount", clause.amount}});
    } else {
        addUnlessBlank(request, {{"to", clause.to}, {"amount", clause.amount}});
    }
    return request;
}

Request requestIn(const Clause& clause, const Directory& names, const State& state, const Seat& seat) {
    const Campaign& campaign = state.campaign;
    if (!clause.verb.empty()) {
        return purchaseIn(clause, seat);
    }
    const bool stands = clause.holds && clause.to.empty() && clause.stance.empty();
    Request request{.action = stands ? "cancel-order" : "order", .seat = seat};
    for (const std::string& troops : clause.subjects) {
        if (!names.isTroops(troops)) {
            throw Refusal(
                fmt::format("{} has no troops called '{}', and can order only his own. Name a force, an "
                            "officer or a unit from his packet.",
                            nameOf(seat, campaign), troops));
        }
        if (Directory::meansAll(troops)) {
            request.arguments.emplace_back("side", campaign.forces.nameOf(seat.side.value()));
        } else {
            request.arguments.emplace_back(names.isTag(troops) ? "unit" : "force", troops);
        }
    }
    if (clause.holds && !clause.to.empty() && clause.subjects.size() > 1) {
        throw Refusal("It is not clear who is to stay and who to march. Give each a line of his own.");
    }
    const std::vector<std::string> stances = stancesIn(state.game().spec());
    if (!clause.leftOver.empty()) {
        throw Refusal(
            fmt::format("'{}' means nothing after the destination. Give one place to go to, any others after "
                        "'via', and a stance: {}.",
                        join(clause.leftOver), listOf(stances, "or")));
    }
    // "Essex storms Reading" is plain enough in a war that has no sieges.
    const bool onlyAttacks = clause.stance == "storm" && std::ranges::count(stances, clause.stance) == 0;
    addUnlessBlank(request, {{"from", clause.from},
                             {"to", clause.to},
                             {"stance", onlyAttacks ? "attack" : clause.stance},
                             {"delay", stands ? "" : clause.delay}});
    for (const std::string& stop : clause.via) {
        request.arguments.emplace_back("via", stop);
    }
    return request;
}

void takeLine(State& state, ReplyReading& reading, ReplyLine& line, const Directory& names,
              const Clause& clause) {
    const Seat& seat = reading.seat;
    if (const std::optional<Clause> meant = clause.verb.empty() ? withItsLink(clause, names) : std::nullopt) {
        line = {line.number, line.text, ReplyLine::Kind::Mistake,
                "Put 'to' between the troops and the place.", textOf(*meant)};
        return;
    }
    if (clause.verb.empty() && !looksLikeAnOrder(clause, names)) {
        line.note = "no order";
        return;
    }
    try {
        const Performance done =
            performFor(state, prepare(state, requestIn(clause, names, state, seat)), {.seat = seat});
        std::vector<std::string> told;
        std::ranges::transform(entryFor(done, seat, state.rules->phrases).lines, std::back_inserter(told),
                               &Line::text);
        line = {line.number, line.text, ReplyLine::Kind::Order, join(told, " ")};
        state.campaign = done.campaign;
        reading.events.insert(reading.events.end(), done.events.begin(), done.events.end());
    } catch (const Refusal& refusal) {
        line = {line.number, line.text, ReplyLine::Kind::Mistake, refusal.what(), guessFor(clause, names)};
    }
}

}  // namespace

ReplyReading readReplyText(State state, const Seat& seat, std::string_view text) {
    if (!state.campaign.war.isOn()) {
        throw Refusal("Only a war has an order book. For linked tables, use 'march'.");
    }
    ReplyReading reading{.seat = seat};
    // Each order can split a force, and so give new names.
    std::optional<Directory> names(std::in_place, state.campaign, seat);
    const ClauseReader reader = names->reader();
    for (const TypedLine& typed : linesOfReply(text)) {
        ReplyLine& line = reading.lines.emplace_back(
            ReplyLine{.number = typed.number, .text = typed.text, .note = typed.skipped});
        if (typed.skipped.empty()) {
            takeLine(state, reading, line, *names, reader.read(typed.text));
        } else if (saysWhatToDo(reader.read(typed.formLine))) {
            line = {line.number, line.text, ReplyLine::Kind::Mistake,
                    "This order is in quoted mail, so it may be an old one. Take away its '>', or the whole "
                    "line.",
                    typed.formLine};
        }
        if (line.kind == ReplyLine::Kind::Order) {
            names.emplace(state.campaign, seat);
        }
    }
    reading.campaign = state.campaign;
    return reading;
}

std::optional<Seat> senderOf(const Campaign& campaign, std::string_view text) {
    const std::vector<TypedLine> lines = linesOfReply(text);
    std::pair<std::ptrdiff_t, std::optional<Seat>> best;
    for (const Player& player : campaign.war.players) {
        const Directory names(campaign, seatOf(player));
        const ClauseReader reader = names.reader();
        const auto own = std::ranges::count_if(lines, [&](const TypedLine& line) {
            const Clause clause = line.skipped.empty() ? reader.read(line.text) : Clause{};
            return looksLikeAnOrder(clause, names) && !Directory::meansAll(clause.subjects.front()) &&
                   names.isTroops(clause.subjects.front());
        });
        if (own > best.first) {
            best = {own, seatOf(player)};
        }
    }
    return best.second;
}

ReplyReading acceptReply(Session& session, const Seat& seat, std::string_view text, bool partly) {
    ReplyReading reading;
    session.amend([&](State& state, const File&) {
        reading = readReplyText(state, seat, text);
        const bool hasOrders = reading.count(ReplyLine::Kind::Order) > 0;
        if (const int mistakes = reading.count(ReplyLine::Kind::Mistake);
            mistakes > 0 && !(partly && hasOrders)) {
            std::string message = fmt::format("The reply has {}, so none of it is in the book:",
                                              counted(mistakes, "mistake", "mistakes"));
            for (const ReplyLine& line : reading.lines) {
                message += line.kind == ReplyLine::Kind::Mistake ? "\n  " + describe(line) : "";
            }
            throw Refusal(message + "\nMend those lines" +
                          (hasOrders ? ", or take the rest without them (--partly)." : "."));
        }
        state.campaign = reading.campaign;
        Amendment made{"orders", "Orders: " + nameOf(seat, state.campaign), reading.events};
        for (Player& player : state.campaign.war.players) {
            if (isPrivyTo(seat, player) && (seat.player.empty() || !player.name.empty())) {
                player.replied = true;
                made.events
                    .insert(made.events.begin(), eventFor(state.campaign, player.id, "war-replied", {}))
                    ->audience = Audience::Owner;
            }
        }
        return made;
    });
    return reading;
}

std::string describe(const ReplyLine& line) {
    const std::string start = fmt::format("Line {}, '{}'", line.number, line.text);
    if (line.kind == ReplyLine::Kind::PassedOver) {
        return fmt::format("{}: passed over, as {}.", start, line.note);
    }
    return fmt::format("{}: {}{}", start, line.note,
                       line.guess.empty() ? "" : " The nearest meaning is '" + line.guess + "'.");
}

}  // namespace adjutant
