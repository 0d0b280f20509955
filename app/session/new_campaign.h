#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "campaign/view/view.h"
#include "engine/rule_book.h"
#include "exchange/armies/roster.h"
#include "exchange/armies/samples.h"

// None of these ever overwrites a file. With no seed, one is taken at random.
namespace adjutant {

/// An empty campaign with one table. With no title it takes its game's.
void createCampaign(const std::filesystem::path& path, const RuleBook& rules,
                    std::optional<std::int64_t> seed, const std::string& title = "");

/// A sample, with its armies in place and its battle still to begin.
void createSample(const std::filesystem::path& path, const Sample& sample, std::optional<std::int64_t> seed);

/// One table, with the armies of a roster.
void createBattle(const std::filesystem::path& path, const RuleBook& rules, const std::string& title,
                  const std::string& roster);

/// Two sides at one table, each with a fresh unit of every type. It makes no file.
Campaign oneOfEachType(const Game& game);

/// What a sample would hold, for a picture of it. It makes no file.
View previewOf(const Sample& sample);

/// A plausible army of that game, diced afresh. It makes no file.
Roster suggestedArmy(const RuleBook& rules, int units);

}  // namespace adjutant
