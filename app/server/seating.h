#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/os/system.h"
#include "campaign/state/campaign.h"
#include "campaign/state/seat.h"
#include "campaign/view/view.h"
#include "reports/pack/seat_cards.h"

namespace adjutant::server {

struct Chair {
    /// It outlasts a change of name.
    std::string key;
    std::string name;
    /// None for the public display.
    std::optional<Seat> seat;
    std::string token;
    bool looksOnly = false;

    /// "side", "player" or "public".
    [[nodiscard]] std::string_view kind() const;
};

/// Who may sit at one campaign. It is kept in the user's settings and never in the campaign, which gets
/// mailed about. Any number of programs may have it open.
class Seating {
public:
    Seating(const std::filesystem::path& file, const Campaign& campaign);

    /// Takes in new sides and players, and what another program has changed. Returns the tokens that are void
    /// now.
    std::vector<std::string> follow(const Campaign& campaign);
    [[nodiscard]] bool hasChanged() const { return os::lastWritten(path_) != written_; }

    [[nodiscard]] const std::vector<Chair>& chairs() const { return chairs_; }
    [[nodiscard]] const Chair* withToken(std::string_view token) const;
    /// By any unambiguous beginning of its name.
    [[nodiscard]] const Chair& named(std::string_view typed) const;
    [[nodiscard]] bool needsApproval() const { return needsApproval_; }
    /// Beside its own file, for what else the server must remember.
    [[nodiscard]] std::filesystem::path repliesFile() const;

    void replaceToken(const std::string& key);
    void setLooksOnly(const std::string& key, bool looksOnly);
    void setNeedsApproval(bool needed);

private:
    void save();

    std::filesystem::path path_;
    os::WriteTime written_{-1};
    std::vector<Chair> chairs_;
    /// With those who have left, and may come back by an undo.
    std::map<std::string, std::pair<std::string, bool>> kept_;
    bool needsApproval_ = false;
};

/// The token is in the fragment, which a browser sends to nobody.
std::string linkFor(const std::string& url, const Chair& chair);

/// Hexadecimal, and the same on every system.
std::string digestOf(const std::string& text);

std::vector<reports::SeatCard> cardsFor(const Seating& seating, const View& view, const std::string& url);

}  // namespace adjutant::server
