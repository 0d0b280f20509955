#include "campaign/battle/dice_tray.h"

#include <algorithm>
#include <random>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "campaign/battle/battles.h"
#include "engine/sampling_referee.h"
#include "model/parameters.h"

namespace adjutant {
namespace {

constexpr Key<int> totalKey{"total"};
constexpr Key<int> hitsKey{"hits"};

/// A phrase decides who reads its event, so a hidden throw has kinds of its own.
std::string kindOf(const std::string& part, bool hidden) {
    return (hidden ? "hidden-" : "") + part;
}

Values figuresOf(const DiceTerm& term, const ThrownTerm& thrown) {
    Values values{{"term", (term.factor < 0 ? "-" : "") + toText(term)}};
    if (!term.marks.empty()) {
        values.put("marks", fmt::format("{}", fmt::join(thrown.faces, ", ")));
    }
    if (thrown.dice != thrown.faces) {
        values.put("exploded", fmt::format("{}", fmt::join(thrown.dice, ", ")));
    }
    if (term.kept < term.count) {
        values.put("kept", fmt::format("{}", fmt::join(thrown.kept, ", ")));
    }
    return values;
}

ThrownDice throwTray(const Tray& tray, const Subject& about, bool hidden, Referee& referee) {
    bool byPlayers = false;
    ThrownDice thrown = throwDice(tray.dice, [&](int count, const DiceTerm& term) {
        const Values handful{
            {"handful", std::to_string(count) + toText(DiceTerm{.faces = term.faces, .marks = term.marks})}};
        Answer answer =
            referee.ask({throwActionName, about, SummedDice{count, term.faces, term.marks}, handful});
        byPlayers = byPlayers || answer.dice.byPlayers;
        return std::move(answer.dice.rolled);
    });
    Values outcome{{"expression", toText(tray.dice)}};
    outcome.set(tray.dice.countsHits() ? hitsKey : totalKey, thrown.total);
    if (const RollTable::Row* row = tray.table.rowFor(thrown.total)) {
        outcome.put("result", row->result);
        outcome.put("row", row->totals());
    }
    referee.tell({kindOf("thrown", hidden), about, outcome});
    for (std::size_t index = 0; index < thrown.terms.size(); ++index) {
        const DiceTerm& term = tray.dice.terms[index];
        Values figures = figuresOf(term, thrown.terms[index]);
        if (thrown.terms.size() > 1 || tray.dice.bonus != 0 || term.factor != 1 ||
            tray.dice.finish != Finish{}) {
            figures.put("worth", term.factor * thrown.terms[index].score);
        }
        referee.tell(
            {.kind = kindOf("thrown-dice", hidden),
             .about = about,
             .values = figures,
             // The audit knows only dice that are numbered from 1.
             .dice = term.marks.empty() ? Throw{term.faces, thrown.terms[index].faces, byPlayers} : Throw{}});
    }
    for (const std::string& doubt : doubtsAbout(tray.dice)) {
        referee.tell({kindOf("thrown-doubt", hidden), about, {{"text", doubt}}});
    }
    return thrown;
}

void throwInCampaign(Stage& stage) {
    const Arguments& arguments = stage.arguments;
    const Tray tray(arguments.text("dice"), arguments.text("table"));
    if (const BattleState* named = stage.campaign.battleAt(arguments.findId<PlaceId>("place"))) {
        stage.battle = named->id;
    } else if (const auto open = stage.campaign.openBattles();
               open.size() == 1 && !arguments.number("place")) {
        stage.battle = open.front()->id;
    }
    throwTray(tray, {.side = arguments.findId<SideId>("side")}, arguments.yes("hidden"), stage.referee);
}

class Onlooker : public SamplingReferee {
public:
    using SamplingReferee::SamplingReferee;
    void tell(const Event& event) override { events.push_back(event); }

    std::vector<Event> events;
};

}  // namespace

LooseThrow throwLoose(const Tray& tray, std::optional<std::int64_t> seed) {
    Onlooker referee(Dice(seed ? *seed : std::int64_t{std::random_device{}()}, "tray"));
    ThrownDice thrown = throwTray(tray, {}, false, referee);
    return {std::move(thrown), referee.events, narrate(referee.events, throwPhrases(), {})};
}

std::optional<int> totalIn(const std::vector<Event>& events) {
    if (events.empty()) {
        return std::nullopt;
    }
    const Values& values = events.front().values;
    return values.find(totalKey) ? values.find(totalKey) : values.find(hitsKey);
}

BarChart chartOf(const Tray& tray, const Distribution& odds, int mostBars, std::optional<int> rolled) {
    if (tray.table.rows.empty()) {
        return chartOf(odds, mostBars, rolled);
    }
    BarChart chart;
    for (const RollTable::Row& row : tray.table.rows) {
        const double chance = odds.between(row.low.value_or(odds.least), row.high.value_or(odds.most()));
        chart.bars.push_back({row.totals() + " " + row.result, chance, percentText(chance),
                              rolled && tray.table.rowFor(*rolled) == &row});
    }
    return chart;
}

std::string describeOdds(const DiceExpression& dice, const Distribution& odds) {
    const std::string low = dice.hasNoLeast() ? "no limit" : std::to_string(dice.least());
    const std::string reach =
        dice.most() ? fmt::format("from {} to {}", low, *dice.most()) : "from " + low + " up";
    std::string text =
        fmt::format("{} {} {}, and averages {:.2f}. {}", toText(dice), dice.countsHits() ? "hits" : "runs",
                    reach, odds.mean(),
                    odds.exact ? "These odds are exact."
                               : "Exploding dice have no end, so the rarest throws are cut from these odds.");
    for (const std::string& doubt : doubtsAbout(dice)) {
        text += " Warning: " + doubt;
    }
    return text;
}

Action throwAction(const GameSpec& game) {
    const bool nameIsTaken = std::ranges::any_of(
        game.actions, [](const BattleAction& action) { return action.spec.name == "roll"; });
    return {{throwActionName,
             "Throw dice from the tray",
             {required({"dice", Parameter::Kind::Text, "Such as 3d6+2, d%, 4d6kh3, 38d10<=3 or 3d6!"}),
              {"table", Parameter::Kind::Text, "What the totals mean, such as 1-2 Rain; 3-6 Fair"},
              ownSideParameter("Who throws, if not the referee"),
              yesNoParameter("hidden", "Only the thrower and the referee see it"),
              tableParameter("The battle whose log it goes in, if several are open")},
             nameIsTaken ? "" : "roll"},
            throwInCampaign,
            remits::play.as(Remit::Role::Remark)};
}

Phrasebook throwPhrases() {
    Phrasebook phrases{{"?throw", {"Throw {handful}[ for {side}]."}}};
    for (const bool hidden : {false, true}) {
        const Audience audience = hidden ? Audience::Owner : Audience::Table;
        phrases[kindOf("thrown", hidden)] = {
            std::string(hidden ? "Hidden: " : "") +
                "[{side} throws ]{expression}[ = {total}][ = {hits|hit|hits}][: {result} ({row})].",
            Tone::Note, audience};
        phrases[kindOf("thrown-dice", hidden)] = {
            "{term}: rolled [{dice}][{marks}][, making {exploded}][; kept {kept}][; worth {worth}].",
            Tone::Working, audience};
        phrases[kindOf("thrown-doubt", hidden)] = {"Warning: {text}", Tone::Working, audience};
    }
    return phrases;
}

}  // namespace adjutant
