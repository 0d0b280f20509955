#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "reports/page/report_options.h"

namespace adjutant::reports {

/// The options that only some reports heed.
enum class Setting { Units, Losses, Size, Tables, Place, Deck, Backs };

/// Something that can be printed. Either of its two forms may be missing.
struct Report {
    enum class In { Any, War, LinkedTables };

    std::string id;
    std::string title;
    std::function<Document(const View&, const ReportOptions&)> pages;
    std::function<std::string(const View&)> text;
    std::set<Setting> heeds;
    /// For one that only some campaigns' packs need: what to do with it, or nothing if this one does not.
    std::function<std::string(const View&)> inPack;
    /// The kind of campaign that it is for.
    In in = In::Any;
    bool forOneSeat = false;
    /// Whether it is one page, which can also be a PNG or an SVG.
    bool asImage = false;

    [[nodiscard]] bool suits(const View& view) const {
        return in == In::Any || (in == In::War) == (view.war != nullptr);
    }
};

/// The command line and the window both offer exactly these.
const std::vector<Report>& catalogue();
const Report& reportNamed(const std::string& id);

}  // namespace adjutant::reports
