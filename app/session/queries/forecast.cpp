#include "session/queries/forecast.h"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/battle/battles.h"
#include "engine/sampling_referee.h"
#include "session/gate.h"
#include "session/queries/odds_report.h"

namespace adjutant {
namespace {

/// More than any game has in one bound. It ends a fight whose bounds never advance.
constexpr int mostPhasesABound = 200;

/// A battle of two units, in which each takes one action against the other whenever it can.
class Duel {
public:
    Duel(std::shared_ptr<const LoadedRules> rules, const Campaign& campaign, BattleAction action,
         const Arguments& arguments)
        : rules_(std::move(rules)),
          action_(std::move(action)),
          start_(assembleMakeshift(campaign, unitsNamed(action_.spec, arguments))),
          units_{arguments.id<UnitId>("unit"), arguments.id<UnitId>("target")},
          orders_{arguments, replyTo(arguments)} {
        std::erase_if(start_.sides, [&](const BattleSide& side) {
            return std::ranges::count(start_.forces.units, side.id, &Unit::side) == 0;
        });
        for (const Unit& unit : start_.forces.units) {
            start_.roll[unit.id].started = unit.strength;
        }
    }

    [[nodiscard]] const Battle& start() const { return start_; }
    [[nodiscard]] const std::array<UnitId, 2>& units() const { return units_; }

    /// Throws what the rule would refuse outright, such as a range that is too long.
    void rehearse() const {
        Battle battle = start_;
        SamplingReferee referee(Dice(0, "rehearsal"));
        rules_->game->supplyForOdds(battle);
        action_.rule(battle, orders_.front(), referee);
    }

    /// By the game's own cards or phases, so that reloading and tests come when they would. Empty if those
    /// never give the first unit its action, as where it waits on orders or squares.
    std::optional<Battle> fightInSequence(Referee& referee) const {
        const Game& game = *rules_->game;
        Battle battle = start_;
        battle.open = true;
        battle.bound = 1;
        game.open(battle, referee);
        bool fought = false;
        for (int phase = 0; !isOver(battle) && phase < mostPhasesABound * (battle.bound + 1); ++phase) {
            turnActionOf(game.spec()).rule(battle, {}, referee);
            for (std::size_t turn = 0; turn < units_.size() && !isOver(battle); ++turn) {
                game.supplyForOdds(battle);
                const Situation now = game.situation(battle);
                if (std::ranges::count(now.ready, units_.at(turn)) > 0 &&
                    std::ranges::count(now.timely, action_.spec.name) > 0) {
                    fought = strike(battle, turn, referee) || fought;
                }
            }
        }
        return fought ? std::optional(std::move(battle)) : std::nullopt;
    }

    Battle fightTurnAbout(Referee& referee) const {
        Battle battle = start_;
        for (battle.bound = 1; !isOver(battle); ++battle.bound) {
            for (std::size_t turn = 0; turn < units_.size() && !isOver(battle); ++turn) {
                rules_->game->supplyForOdds(battle);
                strike(battle, turn, referee);
            }
        }
        return battle;
    }

    [[nodiscard]] int longest() const { return rules_->game->spec().common.longestAutoBattle; }

private:
    /// A flank or cover is a fact of the first unit's attack. Only what every attack needs goes both ways.
    [[nodiscard]] Arguments replyTo(const Arguments& arguments) const {
        Values values;
        for (const Parameter& parameter : action_.spec.parameters) {
            if (const Value* value = arguments.values().find(parameter.name);
                value != nullptr && parameter.need == Parameter::Need::Required) {
                values.put(parameter.name, *value);
            }
        }
        values.put("unit", arguments.required("target"));
        values.put("target", arguments.required("unit"));
        return Arguments(values);
    }

    [[nodiscard]] bool isOver(const Battle& battle) const {
        return battle.bound > longest() ||
               std::ranges::any_of(units_, [&](UnitId unit) { return battle.unit(unit).removed(); });
    }

    bool strike(Battle& battle, std::size_t turn, Referee& referee) const {
        try {
            action_.rule(battle, orders_.at(turn), referee);
            return true;
        } catch (const Refusal&) {
            return false;  // it has no weapon that reaches, so it stands and takes what comes
        }
    }

    std::shared_ptr<const LoadedRules> rules_;
    BattleAction action_;
    Battle start_;
    std::array<UnitId, 2> units_;
    std::array<Arguments, 2> orders_;
};

Forecast blankForecast(const Duel& duel, const Vocabulary& words) {
    Forecast forecast{.words = words};
    const Battle& start = duel.start();
    const bool sameName = start.unit(duel.units()[0]).name == start.unit(duel.units()[1]).name;
    for (const UnitId id : duel.units()) {
        const Unit& unit = start.unit(id);
        forecast.contenders.push_back(
            {.name = sameName ? start.forces.nameOf(unit.side) + "/" + unit.name : unit.name,
             .side = unit.side,
             .strength = unit.strength,
             .losses = {.chances = std::vector<double>(static_cast<std::size_t>(unit.strength) + 1)}});
    }
    return forecast;
}

void addLoss(Forecast::Contender& contender, int loss, double weight) {
    contender.losses.chances.at(static_cast<std::size_t>(std::clamp(loss, 0, contender.strength))) += weight;
}

/// While the fights go on, a forecast holds counts and not chances.
void count(Forecast& sums, const Duel& duel, const Battle& end) {
    bool decided = false;
    for (std::size_t index = 0; index < sums.contenders.size(); ++index) {
        Forecast::Contender& contender = sums.contenders[index];
        const Unit& unit = end.unit(duel.units().at(index));
        addLoss(contender, contender.strength - unit.strength, 1);
        if (!unit.removed() && end.unit(duel.units().at(1 - index)).removed()) {
            ++contender.wins;
            contender.costOfWinning =
                contender.costOfWinning.value_or(0) + contender.strength - unit.strength;
            decided = true;
        }
    }
    sums.undecided += decided ? 0 : 1;
    if (sums.bounds) {
        *sums.bounds += std::min(end.bound, duel.longest());
    }
    ++sums.fights;
}

Forecast averaged(Forecast sums) {
    for (Forecast::Contender& contender : sums.contenders) {
        if (contender.costOfWinning) {
            *contender.costOfWinning /= contender.wins;
        }
        contender.wins /= sums.fights;
        for (double& chance : contender.losses.chances) {
            chance /= sums.fights;
        }
    }
    if (sums.bounds) {
        *sums.bounds /= sums.fights;
    }
    sums.undecided /= sums.fights;
    constexpr double z95 = 1.96;
    sums.margin = z95 * std::sqrt(0.25 / sums.fights);
    return sums;
}

bool fitsTheSequence(const Duel& duel) {
    try {
        SamplingReferee referee(Dice(0, "rehearsal"));
        return duel.fightInSequence(referee).has_value();
    } catch (const Refusal&) {
        return false;
    }
}

ForecastJob toTheFinish(const Duel& duel, const Forecast& blank, int fights) {
    return [=](const std::atomic<bool>* abandoned, const std::function<void(const Forecast&)>& progress) {
        Forecast sums = blank;
        sums.bounds = fitsTheSequence(duel) ? std::optional(0.0) : std::nullopt;
        // Its own fixed dice, so the same question has the same answer and the campaign's dice stay unseen.
        SamplingReferee referee(Dice(0, "forecast"));
        do {
            count(sums, duel,
                  sums.bounds ? duel.fightInSequence(referee).value_or(duel.start())
                              : duel.fightTurnAbout(referee));
            if (constexpr int batch = 100; progress && sums.fights % batch == 0) {
                progress(averaged(sums));
            }
        } while (sums.fights < fights && (abandoned == nullptr || !*abandoned));
        return averaged(sums);
    };
}

ForecastJob justOnce(const OddsJob& job, const Forecast& blank, const Forces& forces) {
    return [=](const std::atomic<bool>* abandoned, const std::function<void(const Forecast&)>& /*progress*/) {
        const OddsReport odds = job(abandoned);
        Forecast forecast = blank;
        forecast.once = true;
        forecast.exact = odds.exact;
        forecast.fights = odds.trials;
        forecast.margin = odds.margin;
        forecast.undecided = odds.winner.back().second;
        for (std::size_t index = 0; Forecast::Contender & contender : forecast.contenders) {
            for (const auto& [loss, chance] : odds.units.at(index++).losses) {
                addLoss(contender, loss, chance);
            }
            const auto side = std::ranges::find(odds.winner, forces.nameOf(contender.side),
                                                &std::pair<std::string, double>::first);
            contender.wins = side != odds.winner.end() ? side->second : 0.0;
        }
        return forecast;
    };
}

}  // namespace

bool canBeForecast(const Action& action) {
    const auto takesUnit = [&](std::string_view name) {
        const Parameter* parameter = action.spec.find(name);
        return parameter != nullptr && parameter->kind == Parameter::Kind::Unit;
    };
    return action.local && action.local->hasOdds && takesUnit("unit") && takesUnit("target");
}

ForecastJob forecastFor(const State& state, const Request& request, const ForecastOptions& options) {
    auto [action, script, campaign] = prepare(state, request);
    const std::shared_ptr<const LoadedRules>& rules = state.rules;
    const Arguments& arguments = script.arguments;
    if (!canBeForecast(action) || !arguments.number("unit") || !arguments.number("target")) {
        throw Refusal(
            fmt::format("'{}' does not set a unit on a target and roll for it, so it has no forecast. "
                        "Choose an action such as a melee or a volley, and name both units.",
                        action.spec.name));
    }
    for (Unit* unit : campaign.forces.units.editWhere([&](const Unit&) { return options.fresh; })) {
        unit->strength = unit->fullStrength;
        for (const Parameter& mark : rules->game->spec().unitStates) {
            unit->values.erase(mark.name);
        }
    }
    const Duel duel(rules, campaign, *action.local, arguments);
    const Forecast blank = blankForecast(duel, rules->game->spec().words);
    if (options.once) {
        return justOnce(prepareOdds(rules, campaign, action, arguments), blank, duel.start().forces);
    }
    duel.rehearse();
    return toTheFinish(duel, blank, options.fights);
}

std::vector<std::string> describe(const Forecast& forecast) {
    const Vocabulary& words = forecast.words;
    std::vector<std::string> verdicts;
    std::vector<std::string> lines{""};
    for (const Forecast::Contender& each : forecast.contenders) {
        verdicts.push_back(each.name + " wins " + percentText(each.wins));
        lines.push_back(fmt::format(
            "{} loses {:.1f} of its {} on average{}.", each.name, each.losses.mean(),
            counted(each.strength, words.box, words.boxes),
            each.costOfWinning ? fmt::format(", and {:.1f} when it wins", *each.costOfWinning) : ""));
    }
    if (forecast.undecided > 0.0) {
        verdicts.push_back("neither " + percentText(forecast.undecided));
    }
    lines.front() = forecast.once && forecast.undecided >= 1.0 ? "One such action names no winner."
                                                               : join(verdicts) + ".";
    if (forecast.bounds) {
        lines.push_back(
            fmt::format("Each attacks whenever the game allows, until one is removed. That takes {:.1f} {}s "
                        "on average.",
                        *forecast.bounds, words.bound));
    } else if (!forecast.once) {
        lines.emplace_back("They attack turn and turn about, until one is removed.");
    }
    lines.push_back(forecast.exact
                        ? "These odds are exact."
                        : fmt::format("This is from {}, so each chance is good to within {:.1f}%.",
                                      counted(forecast.fights, "fight", "fights"), forecast.margin * 100));
    return lines;
}

BarChart chartOfLosses(const Forecast& forecast, const Forecast::Contender& contender) {
    constexpr int mostBars = 31;
    BarChart chart = chartOf(contender.losses, mostBars, contender.strength);
    chart.title = fmt::format("{}: {} lost, of {}", contender.name, forecast.words.boxes, contender.strength);
    return chart;
}

}  // namespace adjutant
