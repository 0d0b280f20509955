#include "server/seating.h"

#include <algorithm>
#include <memory>
#include <tuple>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <glib.h>
#include <nlohmann/json.hpp>

#include "base/files.h"
#include "base/matching.h"
#include "base/paths.h"
#include "base/text.h"

namespace adjutant::server {
namespace {

std::string freshToken() {
    constexpr std::size_t tokenBytes = 16;
    const std::string bytes = os::randomBytes(tokenBytes);
    return fmt::format("{:02x}", fmt::join(std::vector<unsigned char>(bytes.begin(), bytes.end()), ""));
}

std::filesystem::path seatsFolder() {
    const char* chosen = g_getenv("ADJUTANT_SEATS");
    return chosen != nullptr && *chosen != 0 ? pathOf(chosen)
                                             : os::folders().settingsFile.parent_path() / "adjutant-seats";
}

std::vector<Chair> chairsIn(const Campaign& campaign) {
    std::vector<Chair> chairs;
    chairs.reserve(campaign.forces.sides.size());
    for (const Side& side : campaign.forces.sides) {
        chairs.push_back({fmt::format("side {}", numberOf(side.id)), side.name, Seat{side.id}});
    }
    const std::vector<Seat> players = playersIn(campaign);
    for (const Seat& player : players) {
        const bool isShared = std::ranges::count(players, player.player, &Seat::player) > 1;
        chairs.push_back(
            {fmt::format("player {} {}", numberOf(*player.side), fold(player.player)),
             isShared ? campaign.forces.nameOf(*player.side) + "/" + player.player : player.player, player});
    }
    chairs.push_back({"public", "Public"});
    return chairs;
}

}  // namespace

std::string_view Chair::kind() const {
    if (!seat) {
        return "public";
    }
    return seat->player.empty() ? "side" : "player";
}

std::string digestOf(const std::string& text) {
    const std::unique_ptr<gchar, void (*)(gpointer)> digest(
        g_compute_checksum_for_string(G_CHECKSUM_SHA256, text.c_str(), std::ssize(text)), g_free);
    return {digest.get(), 24};
}

std::string linkFor(const std::string& url, const Chair& chair) {
    return url + "/#" + chair.token;
}

Seating::Seating(const std::filesystem::path& file, const Campaign& campaign)
    : path_(seatsFolder() /
            (digestOf(fmt::format("{} {}", campaign.seed, textOf(std::filesystem::weakly_canonical(file)))) +
             ".json")) {
    follow(campaign);
}

std::filesystem::path Seating::repliesFile() const {
    return std::filesystem::path(path_).replace_extension(".replies");
}

std::vector<std::string> Seating::follow(const Campaign& campaign) {
    const os::WriteTime known = std::exchange(written_, os::lastWritten(path_));
    if (written_ != known && written_ != os::WriteTime()) {
        try {
            const nlohmann::json saved = nlohmann::json::parse(readWholeFile(path_));
            saved.at("seats").get_to(kept_);
            saved.at("approval").get_to(needsApproval_);
        } catch (const nlohmann::json::exception&) {
            kept_.clear();  // the seats get new tokens, and nothing else is lost
        }
    }
    const std::vector<Chair> before = std::exchange(chairs_, chairsIn(campaign));
    bool isNew = false;
    for (Chair& chair : chairs_) {
        auto& [token, looksOnly] = kept_[chair.key];
        isNew = isNew || token.empty();
        chair.token = token = token.empty() ? freshToken() : token;
        chair.looksOnly = looksOnly;
    }
    if (isNew) {
        save();
    }
    std::vector<std::string> voided;
    for (const Chair& chair : before) {
        if (withToken(chair.token) == nullptr) {
            voided.push_back(chair.token);
        }
    }
    return voided;
}

void Seating::save() {
    makeFolder(path_.parent_path());
    std::error_code ignored;
    std::filesystem::permissions(path_.parent_path(), std::filesystem::perms::owner_all, ignored);
    writeWholeFile(path_, nlohmann::json{{"seats", kept_}, {"approval", needsApproval_}}.dump(1));
    written_ = os::lastWritten(path_);
    for (Chair& chair : chairs_) {
        std::tie(chair.token, chair.looksOnly) = kept_[chair.key];
    }
}

const Chair* Seating::withToken(std::string_view token) const {
    const Chair* found = nullptr;
    for (const Chair& chair : chairs_) {
        // Every character is compared, so that the time taken does not say how many were right.
        unsigned differs = token.size() != chair.token.size() ? 1 : 0;
        for (std::size_t index = 0; index < std::min(token.size(), chair.token.size()); ++index) {
            differs |= static_cast<unsigned>(token[index] != chair.token[index]);
        }
        found = differs == 0 ? &chair : found;
    }
    return found;
}

const Chair& Seating::named(std::string_view typed) const {
    std::vector<std::string> names(chairs_.size());
    std::ranges::transform(chairs_, names.begin(), &Chair::name);
    return chairs_[onlyMatch(matchNames(typed, names), typed, names, "seat")];
}

void Seating::replaceToken(const std::string& key) {
    kept_.at(key).first = freshToken();
    save();
}

void Seating::setLooksOnly(const std::string& key, bool looksOnly) {
    kept_.at(key).second = looksOnly;
    save();
}

void Seating::setNeedsApproval(bool needed) {
    needsApproval_ = needed;
    save();
}

std::vector<reports::SeatCard> cardsFor(const Seating& seating, const View& view, const std::string& url) {
    const reports::Palette palette;
    std::vector<reports::SeatCard> cards;
    for (const Chair& chair : seating.chairs()) {
        cards.push_back({chair.name, linkFor(url, chair),
                         chair.seat ? palette.of(view, chair.seat->side.value()) : palette.decks.front()});
    }
    return cards;
}

}  // namespace adjutant::server
