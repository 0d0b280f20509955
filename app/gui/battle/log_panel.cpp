#include "gui/battle/log_panel.h"

#include "gui/platform/platform.h"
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
    wxFont font = fontAt(0.95);
    if (tone == Tone::Phase) {
        ink = colours.paper;
        paper = colours.ink.towards(colours.paper, 0.2);
    } else if (tone == Tone::Order) {
        paper = reports::Colour{1.0, 0.80, 0.0}.towards(colours.paper, 0.62);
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
                 wxTE_MULTILINE | wxTE_READONLY | wxTE_RICH2 | wxBORDER_NONE, wxDefaultValidator, "Log"),
      controller_(controller) {
    SetBackgroundColour(colourOf(palette().paper));
    keepClearOfScrollBar(*this);
}

std::vector<LogPanel::Shown> LogPanel::recentEntries(std::optional<int> count) {
    std::vector<Shown> entries;
    readLog(controller_.session(), {}, count,
            [&](const LogEntry& entry) { entries.push_back({entry.number, entry.lines}); });
    if (const std::optional<Pending>& pending = controller_.snapshot().pending) {
        entries.push_back({entries.empty() ? 1 : entries.back().number + 1, pending->entry.lines});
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
        SetDefaultStyle({wxNullColour, colourOf(palette().paper), fontAt(0.35)});
        AppendText("\n");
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
    replaceFrom(0, recentEntries(whole ? std::nullopt : std::optional(entriesAtFirst)));
}

void LogPanel::update() {
    // Only the end of a log ever changes, so only the end is compared and written.
    const int looks = controller_.snapshot().serial - std::exchange(serial_, controller_.snapshot().serial);
    const std::string scale = controller_.view().scale.name();
    if (std::exchange(scale_, scale) != scale) {
        rewrite(false);
        return;
    }
    const std::vector<Shown> recent = recentEntries(looks > 1 ? entriesCompared : entriesComparedInStep);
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
