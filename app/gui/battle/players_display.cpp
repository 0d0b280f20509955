#include "gui/battle/players_display.h"

#include <wx/display.h>

#include "gui/widgets/look.h"
#include "reports/draw/dice_drawing.h"
#include "session/queries/players_view.h"

namespace adjutant::gui {
namespace {

using reports::Align;
using reports::Box;

/// Its type grows with the window, whatever the referee's own zoom.
class Screen : public DrawnPanel {
public:
    using DrawnPanel::DrawnPanel;

protected:
    [[nodiscard]] double scale() const override {
        return std::max(0.1, std::min(GetClientSize().x / 960.0, GetClientSize().y / 540.0));
    }
};

/// Returns where they end.
double drawLines(const reports::Canvas& canvas, const Box& box, const std::vector<Line>& lines, double size) {
    const reports::Palette colours = palette();
    double y = box.y;
    for (const Line& line : lines) {
        const bool order = line.tone == Tone::Order;
        const std::string text = order ? "\u25b6 " + line.text : line.text;
        const reports::Lettering style{.size = line.tone == Tone::Working ? size * 0.85 : size,
                                       .colour = line.tone == Tone::Loss ? colours.alarm : colours.ink,
                                       .bold = order || line.tone == Tone::Heading || line.tone == Tone::Note,
                                       .width = box.width - 12,
                                       .lines = 6};
        if (order) {
            canvas.fill({box.x, y, box.width, canvas.measure(text, style).height},
                        reports::Colour{1.0, 0.80, 0.0}.towards(colours.paper, 0.62), 4);
        }
        y += canvas.text({box.x + 6, y}, text, style).height + (size * 0.15);
    }
    return y;
}

}  // namespace

PlayersDisplay::PlayersDisplay(wxWindow* parent)
    : wxFrame(parent, wxID_ANY, "Adjutant: the players' display", wxDefaultPosition,
              parent->FromDIP(wxSize(960, 540))),
      picture_(new Screen(this, "Players' display", std::bind_front(&PlayersDisplay::draw, this))) {
    const auto toggle = [this] { ShowFullScreen(!IsFullScreen()); };
    picture_->Bind(wxEVT_LEFT_DCLICK, [toggle](wxMouseEvent&) { toggle(); });
    Bind(wxEVT_CHAR_HOOK, [this, toggle](const wxKeyEvent& event) {
        if (event.GetKeyCode() == WXK_F11 || (event.GetKeyCode() == WXK_ESCAPE && IsFullScreen())) {
            toggle();
        } else if (event.GetKeyCode() == WXK_F12) {
            Close();
        }
    });
    const bool hasOwnScreen = wxDisplay::GetCount() > 1;
    if (hasOwnScreen) {
        SetSize(wxDisplay(wxDisplay::GetFromWindow(parent) == 0 ? 1U : 0U).GetGeometry());
    }
    ShowWithoutActivating();  // the referee's keys stay with his own window
    if (hasOwnScreen) {
        ShowFullScreen(true);
    }
}

void PlayersDisplay::follow(Controller* controller) {
    shown_ = {.headline = "Adjutant"};
    sideColour_.reset();
    if (controller != nullptr) {
        try {
            shown_ = playersViewOf(controller->session(), controller->snapshot(), controller->table());
        } catch (const Refusal&) {
            shown_.allows = "One moment.";  // the referee's own window says what is wrong
        }
        sideColour_ =
            shown_.side ? std::optional(palette().of(controller->view(), *shown_.side)) : std::nullopt;
    }
    std::string words = shown_.headline + "\n" + shown_.progress;
    for (const Line& line : shown_.lines) {
        words += "\n" + line.text;
    }
    picture_->update(wx(words));
}

void PlayersDisplay::drawCard(const reports::Canvas& canvas, const Box& box) const {
    const reports::Palette colours = palette();
    canvas.fill(box, sideColour_.value_or(colours.ink.towards(colours.paper, 0.12)), 14);
    canvas.outline(box.inset(6), colours.paper, 2, 10);
    reports::Lettering title{
        .size = box.height * 0.56, .colour = colours.paper, .bold = true, .align = Align::Centre};
    title.size *=
        std::clamp((box.width - 60) / std::max(1.0, canvas.measure(shown_.headline, title).width), 0.2, 1.0);
    canvas.label(box.inset(12), shown_.headline, title);
}

double PlayersDisplay::draw(const reports::Canvas& canvas, reports::Size area) const {
    const reports::Palette colours = palette();
    const double width = area.width - 48;
    const bool busy = !shown_.lines.empty();
    // With no result to show, the card takes the middle of the screen.
    const Box card = busy ? Box{24, 14, width, 104} : Box{24, area.height * 0.16, width, area.height * 0.4};
    drawCard(canvas, card);
    canvas.label(
        {24, card.bottom() + 6, width, busy ? 26.0 : 48.0}, shown_.progress,
        {.size = busy ? 20.0 : 30.0, .colour = colours.faint(), .bold = true, .align = Align::Centre});
    if (!busy) {
        canvas.text({24, card.bottom() + 62}, shown_.allows,
                    {.size = 32, .colour = colours.ink, .align = Align::Centre, .width = width, .lines = 3});
        return 0;
    }
    const Box whole{24, card.bottom() + 40, width, area.height - card.bottom() - 52};
    const Box aboveDice{whole.x, whole.y, width, whole.height - (shown_.dice.empty() ? 0 : 104)};
    struct Arrangement {
        const std::vector<Line>& lines;
        Box room;
        int smallestType = 0;
    };
    // The working goes first and then the dice, as the players must be left every loss and every order.
    const std::vector<Line>& brief = shown_.inBrief.empty() ? shown_.lines : shown_.inBrief;
    constexpr int leastLegible = 10;
    for (const auto& [lines, room, smallest] :
         {Arrangement{shown_.lines, aboveDice, 24}, {brief, aboveDice, 20}, {brief, whole, leastLegible}}) {
        for (int size = 40; size >= smallest; size -= 2) {
            if (size == leastLegible || drawLines(canvas.dry(), room, lines, size) <= room.bottom()) {
                drawLines(canvas, room, lines, size);
                if (room.bottom() < whole.bottom()) {
                    reports::drawDice(canvas, colours, shown_.dice, {24, room.bottom() + 4, width, 104}, 100);
                }
                return 0;
            }
        }
    }
    return 0;
}

}  // namespace adjutant::gui
