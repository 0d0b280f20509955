#include "gui/battle/log_panel.h"

#include <wx/menu.h>
#include <wx/settings.h>

#include "campaign/view/filter.h"
#include "campaign/view/results.h"
#include "gui/battle/correction_dialog.h"
#include "gui/platform/platform.h"
#include "gui/widgets/clipboard.h"
#include "gui/widgets/look.h"
#include "session/queries/log.h"

namespace adjutant::gui {
namespace {

constexpr int entriesAtFirst = 120;
constexpr int entriesCompared = 30;
/// While the log has seen every change.
constexpr int entriesComparedInStep = 4;

wxTextAttr styleOf(Tone tone) {
    const reports::Palette colours = palette();
    reports::Colour ink = colours.ink;
    reports::Colour paper = colours.paper;
    // Windows has smaller lettering than other desktops to begin with.
    constexpr double leastPoints = 9;
    wxFont font = fontAt(std::max(
        0.9, leastPoints / wxSystemSettings::GetFont(wxSYS_DEFAULT_GUI_FONT).GetFractionalPointSize()));
    if (tone == Tone::Phase) {
        ink = colours.paper;
        paper = colours.decks.front();
    } else if (tone == Tone::Order) {
        paper = colours.highlight();
    } else if (tone == Tone::Loss) {
        ink = colours.alarm;
    }
    if (tone == Tone::Phase || tone == Tone::Heading || tone == Tone::Order) {
        font.MakeBold();
    } else if (tone == Tone::Ruling || tone == Tone::Note) {
        font.MakeItalic();
    }
    wxTextAttr style(colourOf(ink), colourOf(paper), font);
    // In tenths of a millimetre. A line that wraps hangs, so that each result is seen to begin.
    style.SetLeftIndent(15, 30);
    return style;
}

}  // namespace

LogPanel::LogPanel(wxWindow* parent, Controller& controller)
    : wxTextCtrl(parent, wxID_ANY, "", wxDefaultPosition, wxDefaultSize,
                 wxTE_MULTILINE | wxTE_READONLY | wxTE_RICH2 | wxTE_WORDWRAP | wxBORDER_NONE,
                 wxDefaultValidator, "Log"),
      controller_(controller) {
    SetBackgroundColour(colourOf(palette().paper));
    prepareLog(*this);
    Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
        event.Skip();
        CallAfter([this] { ShowPosition(GetLastPosition()); });
    });
    Bind(wxEVT_RIGHT_DOWN, [this](const wxMouseEvent& event) { offerMenu(actionAt(event.GetPosition())); });
    Bind(wxEVT_RIGHT_UP, [](wxMouseEvent&) {});
    Bind(wxEVT_CONTEXT_MENU, [this](wxContextMenuEvent&) { offerMenu(0); });
    Bind(wxEVT_LEFT_DCLICK, [this](const wxMouseEvent& event) {
        CallAfter(
            [this, action = actionAt(event.GetPosition())] { askForCorrection(this, controller_, action); });
    });
}

int LogPanel::actionAt(wxPoint point) const {
    long position = 0;
    HitTest(point, &position);
    const auto after = std::ranges::upper_bound(shown_, position, {}, &Shown::start);
    return after != shown_.begin() ? std::prev(after)->number : 0;
}

void LogPanel::offerMenu(int action) {
    enum Item { Correct = wxID_HIGHEST + 1, Strike, Whole };
    const std::string which = action > 0 ? "action " + std::to_string(action) : "an action";
    wxMenu menu;
    menu.Append(Correct, wx("&Correct " + which + "\u2026"))->Enable(!controller_.snapshot().pending);
    menu.Append(Strike, wx("&Strike out " + which + "\u2026"))->Enable(!controller_.snapshot().pending);
    menu.AppendSeparator();
    menu.Append(wxID_COPY, GetStringSelection().empty() ? "Copy the &log" : "Copy the se&lection");
    menu.Append(Whole, "Show the &whole log");
    const int chosen = GetPopupMenuSelectionFromUser(menu);
    if (chosen == Correct || chosen == Strike) {
        CallAfter([this, action, chosen] { askForCorrection(this, controller_, action, chosen == Strike); });
    } else if (chosen == wxID_COPY) {
        controller_.attempt([this] {
            setClipboardText(utf8(GetStringSelection().empty() ? GetValue() : GetStringSelection()));
        });
    } else if (chosen == Whole) {
        controller_.attempt([this] { rewrite(true); });
    }
}

std::vector<LogPanel::Shown> LogPanel::newestEntries(std::optional<int> count) {
    std::vector<Shown> entries;
    const auto linesOf = [this](const LogEntry& entry) {
        std::vector<Event> events = entry.events;
        if (overlooked_ && (entry.battle != overlooked_ || entry.action == "begin")) {
            std::erase_if(events, [&](const Event& event) {
                return !mayRead(event, bystander, entry.battle == overlooked_);
            });
        }
        return retell(std::move(events), controller_.rules().phrases, controller_.view());
    };
    readLog(controller_.session(), {}, count,
            [&](const LogEntry& entry) { entries.push_back({entry.number, linesOf(entry)}); });
    if (const std::optional<Pending>& pending = controller_.snapshot().pending) {
        entries.push_back({entries.empty() ? 1 : entries.back().number + 1, linesOf(pending->entry)});
    }
    return entries;
}

void LogPanel::replaceFrom(std::size_t kept, const std::vector<Shown>& entries) {
    if (kept < shown_.size()) {
        Remove(shown_[kept].start, GetLastPosition());
        shown_.resize(kept);
    }
    for (const Shown& entry : entries) {
        shown_.push_back({entry.number, entry.lines, GetLastPosition()});
        if (!entry.lines.empty()) {
            SetDefaultStyle({wxNullColour, colourOf(palette().paper), fontAt(0.35)});
            AppendText("\n");
        }
        for (const Line& line : entry.lines) {
            SetDefaultStyle(styleOf(line.tone));
            const std::string_view pad = line.tone == Tone::Phase ? " " : "";
            AppendText(wx(line.tone == Tone::Order ? "\u25b6 " : pad) + wx(line.text) + wx(pad) + "\n");
        }
    }
    SetInsertionPointEnd();
    ShowPosition(GetLastPosition());
}

void LogPanel::rewrite(bool whole) {
    replaceFrom(0, newestEntries(whole ? std::nullopt : std::optional(entriesAtFirst)));
}

bool LogPanel::recentDiffer() {
    return std::ranges::any_of(newestEntries(entriesAtFirst), [&](const Shown& entry) {
        const auto shown = std::ranges::find(shown_, entry.number, &Shown::number);
        return shown != shown_.end() && shown->lines != entry.lines;
    });
}

void LogPanel::update() {
    // Only the end of a log ever changes, so only the end is compared and written.
    const int looks = controller_.snapshot().serial - std::exchange(serial_, controller_.snapshot().serial);
    const std::string scale = controller_.view().scale.name();
    // But a correction rewrites what came before it, and so does its undoing.
    const Snapshot& now = controller_.snapshot();
    const bool corrected = looks > 0 && (now.undo.value_or(Landmark{}).corrects ||
                                         now.redo.value_or(Landmark{}).corrects || looks > 1);
    const BattleView* battle = controller_.battle();
    const std::optional<BattleId> overlooked =
        controller_.view().war && battle != nullptr ? std::optional(battle->id) : std::nullopt;
    const bool turned = std::exchange(overlooked_, overlooked) != overlooked;
    if (std::exchange(scale_, scale) != scale || turned || (corrected && recentDiffer())) {
        rewrite(false);
        return;
    }
    const std::vector<Shown> recent = newestEntries(looks > 1 ? entriesCompared : entriesComparedInStep);
    const auto overlap =
        recent.empty() ? shown_.end() : std::ranges::find(shown_, recent.front().number, &Shown::number);
    if (overlap == shown_.end() || overlap->lines != recent.front().lines) {
        rewrite(false);
        return;
    }
    const auto [stale, fresh] = std::ranges::mismatch(overlap, shown_.end(), recent.begin(), recent.end(), {},
                                                      &Shown::lines, &Shown::lines);
    if (stale != shown_.end() || fresh != recent.end()) {
        replaceFrom(static_cast<std::size_t>(stale - shown_.begin()), {fresh, recent.end()});
    }
}

}  // namespace adjutant::gui
