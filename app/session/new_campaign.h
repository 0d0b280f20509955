#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "engine/rule_book.h"
#include "exchange/armies/samples.h"

// Neither of these ever overwrites a file. With no seed, one is taken at random.
namespace adjutant {

/// An empty campaign with one table. With no title it takes its game's.
void createCampaign(const std::filesystem::path& path, const RuleBook& rules,
                    std::optional<std::int64_t> seed, const std::string& title = "");

/// A sample, with its armies in place and its battle still to begin.
void createSample(const std::filesystem::path& path, const Sample& sample, std::optional<std::int64_t> seed);

}  // namespace adjutant
