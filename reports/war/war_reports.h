#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "reports/page/report_options.h"

// Each takes a view that has its news: see `viewWithNews`. They refuse a campaign that is no war.

namespace adjutant::reports {

/// For the view's player or side: the news, his forces, his ledger, his sightings, the order form and his
/// map.
Document packet(const View& view, const ReportOptions& options);
/// The same, to paste into a message. Its form can be filled in and sent back as a reply.
std::string packetText(const View& view);

/// For a file's name: "turn 3", or "the end", which must not replace the last turn's.
std::string occasionOf(const View& view);

/// Writes the packet as a PDF and as text, and its map as a PNG. Returns the files' names. `taken` keeps two
/// players from having one name.
std::vector<std::filesystem::path> writePacket(const View& view, const ReportOptions& options,
                                               const std::filesystem::path& folder,
                                               std::set<std::string>& taken);

/// What everyone may know of the last turn.
Document gazette(const View& view, const ReportOptions& options);
std::string gazetteText(const View& view);

}  // namespace adjutant::reports
