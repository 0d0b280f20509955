#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "session/session.h"

// A player's orders, as he has sent them in a mail or a message.

namespace adjutant {

struct ReplyLine {
    enum class Kind { Order, PassedOver, Mistake };

    int number = 0;
    std::string text;
    Kind kind = Kind::PassedOver;
    /// What it orders, why it is passed over, or what is wrong with it.
    std::string note;
    /// For a mistake: the line that was most likely meant, if any was.
    std::string guess;
};

struct ReplyReading {
    Seat seat;
    std::vector<ReplyLine> lines;
    /// With the sound orders in its book.
    Campaign campaign;
    std::vector<Event> events;

    [[nodiscard]] int count(ReplyLine::Kind kind) const {
        return static_cast<int>(std::ranges::count(lines, kind, &ReplyLine::kind));
    }
};

/// Each order goes through the gate as that seat's. Nothing is changed.
ReplyReading readReplyText(State state, const Seat& seat, std::string_view text);

/// The player whose troops it names most, if it names any.
std::optional<Seat> senderOf(const Campaign& campaign, std::string_view text);

/// As one step of undo. Unless it is taken `partly`, a reply with a mistake is refused whole.
ReplyReading acceptReply(Session& session, const Seat& seat, std::string_view text, bool partly = false);

/// "Line 3, 'Rupert to Newrak': ...".
std::string describe(const ReplyLine& line);

}  // namespace adjutant
