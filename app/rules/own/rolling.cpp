#include "rules/own/rolling.h"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.h"
#include "rules/own/limits.h"
#include "rules/own/working.h"

namespace adjutant::own {
namespace {

/// The highest total of each row but the last. A row that the one before has overtaken gets nothing.
std::vector<int> topsOf(const std::vector<Row>& rows, const Moment& moment) {
    std::vector<int> tops;
    for (const Row& row : rows) {
        if (row.top) {
            tops.push_back(std::max(moment(*row.top), tops.empty() ? -limits::number : tops.back()));
        }
    }
    return tops;
}

std::string bandOf(const std::vector<int>& tops, std::size_t row, int skipped) {
    if (row == 0) {
        return fmt::format("{} or less", tops.front());
    }
    const int low = tops[row - 1] + 1 + skipped;
    if (row == tops.size()) {
        return fmt::format("{} or more", low);
    }
    return low == tops[row] ? std::to_string(low) : fmt::format("{} to {}", low, tops[row]);
}

int pickUpDice(const Roll& roll, const Moment& moment, bool ordered) {
    const Tally count = withinAThrow(adjusted(moment(roll.count), roll.extraDice, moment), moment);
    moment.referee.tell({ordered ? "own-handful" : "own-more-dice", moment.about,
                         handfulOf(count.total(), roll.faces), workingOf(count)});
    return count.total();
}

int throwForHits(const Roll& roll, int count, const Moment& moment) {
    const Tally level = adjusted(moment(roll.hitOn), roll.modifiers, moment);
    Values values = handfulOf(count, roll.faces);
    values.put("level", level.total());
    values.put("way", roll.upwards ? "more" : "less");
    const Answer answer =
        count == 0 ? Answer{}
                   : moment.referee.ask({"own-dice", moment.about,
                                         HitDice{count, roll.faces, level.total(), roll.upwards}, values});
    values.put("hits", answer.value);
    moment.referee.tell({"own-hits", moment.about, values, level.terms(), answer.dice});
    return answer.value;
}

int throwForTotal(const Procedure& procedure, int count, const Moment& moment) {
    const Roll& roll = procedure.roll;
    Tally modifiers = adjusted(0, roll.modifiers, moment);
    modifiers.add(roll.bonus, "on the dice");
    const int shift = modifiers.total();
    Question question{"own-dice", moment.about, SummedDice{count, roll.faces}, handfulOf(count, roll.faces)};
    std::vector<int> tops = topsOf(procedure.rows, moment);
    const bool banded = count == 1 && !roll.totalMatters;
    if (banded) {
        std::ranges::transform(tops, tops.begin(), [&](int top) { return top - shift; });
        question.form = BandedDie{roll.faces, tops};
    }
    const Answer answer = count == 0 ? Answer{} : moment.referee.ask(question);
    int thrown = answer.value;
    if (!answer.dice.rolled.empty()) {
        thrown = std::reduce(answer.dice.rolled.begin(), answer.dice.rolled.end());
    } else if (banded) {
        // Odds know only the band, and any face within it comes to the same.
        thrown = answer.value == 0 ? 1 : tops[static_cast<std::size_t>(answer.value) - 1] + 1;
    }
    std::vector<Modifier> working = modifiers.terms();
    working.front().amount = thrown;
    working.resize(count == 1 && working.size() == 1 ? 0 : working.size());
    moment.referee.tell({"own-total", moment.about, {}, working, answer.dice});
    return thrown + shift;
}

/// One die at a time, since odds know what some dice add up to but not their faces.
int throwByNotation(const Roll& roll, const Moment& moment, bool ordered) {
    const DiceExpression& dice = *roll.notation;
    moment.referee.tell(
        {ordered ? "own-handful" : "own-more-dice", moment.about, {{"handful", toText(dice)}}});
    const ThrownDice thrown = throwDice(dice, [&](int count, const DiceTerm& term) {
        const Question one{"own-dice",
                           moment.about,
                           SummedDice{1, term.faces, term.marks},
                           {{"handful", toText(DiceTerm{.faces = term.faces, .marks = term.marks})}}};
        Throw all{.faces = term.faces};
        std::vector<int> marks;
        for (int die = 0; die < count; ++die) {
            const Answer answer = moment.referee.ask(one);
            all.rolled.push_back(answer.value);
            all.byPlayers = answer.dice.byPlayers;
            marks.push_back(term.markOn(answer.value));
        }
        moment.referee.tell(
            term.marks.empty()
                ? Event{"own-total", moment.about, {}, {}, all}
                : Event{"own-total", moment.about, {{"marks", fmt::format("{}", fmt::join(marks, ", "))}}});
        return all.rolled;
    });
    const Tally total =
        adjusted(std::clamp(thrown.total, -limits::number, limits::number), roll.modifiers, moment);
    moment.referee.tell({"own-sum", moment.about, {}, total.terms()});
    return total.total();
}

void setTotal(Moment& moment, int total) {
    std::fill(moment.values.end() - 2, moment.values.end(),
              std::clamp(total, -limits::number, limits::number));
}

const Row* rowThatHolds(const Procedure& procedure, const Moment& moment) {
    const auto row = std::ranges::find_if(
        procedure.rows, [&](const Row& each) { return !each.test || moment(*each.test) != 0; });
    if (row == procedure.rows.end()) {
        return nullptr;
    }
    moment.referee.tell({"own-result", moment.about, {{"result", labelFor(row->id)}}});
    return &*row;
}

const Row* rowForTotal(const Procedure& procedure, Moment& moment, int total) {
    setTotal(moment, total);
    if (procedure.rows.empty()) {
        return nullptr;
    }
    if (procedure.rows.front().test) {
        return rowThatHolds(procedure, moment);
    }
    const std::vector<int> tops = topsOf(procedure.rows, moment);
    const auto index = static_cast<std::size_t>(std::ranges::lower_bound(tops, total) - tops.begin());
    const Row& row = procedure.rows[index];
    Values values{{"result", labelFor(row.id)}};
    if (!tops.empty()) {
        values.put("band", bandOf(tops, index, row.skipped));
    }
    moment.referee.tell({"own-result", moment.about, values});
    return &row;
}

const Row* takeCard(const Procedure& procedure, Moment& moment) {
    const DeckRules& deck = moment.playbook.decks[procedure.roll.deck];
    const auto take = procedure.roll.kind == Roll::Kind::Play ? playFrom : drawFrom;
    const std::optional<Card> card = take(moment.battle, deck, moment.about, moment.referee);
    Values values{{"deck", labelFor(deck.id)}};
    const auto rules = std::ranges::find(deck.cards, card.value_or(Card{}).id, &CardRules::id);
    if (rules == deck.cards.end()) {
        moment.referee.tell({"own-no-card", moment.about, values});
        return nullptr;
    }
    values.put("card", rules->name);
    if (!rules->text.empty()) {
        values.put("text", rules->text);
    }
    const Tally worth = adjusted(rules->value, procedure.roll.modifiers, moment);
    moment.referee.tell({"own-card", moment.about, values, workingOf(worth)});
    if (procedure.rows.empty() || procedure.rows.front().cards.empty()) {
        return rowForTotal(procedure, moment, worth.total());
    }
    setTotal(moment, worth.total());
    return &*std::ranges::find_if(
        procedure.rows, [&](const Row& row) { return std::ranges::count(row.cards, rules->id) > 0; });
}

}  // namespace

const Row* rollFor(const Procedure& procedure, Moment& moment, bool ordered) {
    const Roll& roll = procedure.roll;
    switch (roll.kind) {
        case Roll::Kind::Sum:
            return rowForTotal(procedure, moment,
                               roll.notation
                                   ? throwByNotation(roll, moment, ordered)
                                   : throwForTotal(procedure, pickUpDice(roll, moment, ordered), moment));
        case Roll::Kind::Hits:
            return rowForTotal(procedure, moment,
                               throwForHits(roll, pickUpDice(roll, moment, ordered), moment));
        case Roll::Kind::None:
            break;
        default:
            return takeCard(procedure, moment);
    }
    const Tally total = adjusted(0, roll.modifiers, moment);
    if (!roll.modifiers.empty()) {
        moment.referee.tell({"own-reckoning", moment.about, {}, total.terms()});
    }
    return rowForTotal(procedure, moment, total.total());
}

std::string resultName(const Row& row) {
    return join(split(row.id, "-"), " ");
}

}  // namespace adjutant::own
