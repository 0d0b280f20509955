#include "gui/battle/card_banner.h"

#include <ranges>

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/view/known_forces.h"
#include "desk/desk_state.h"
#include "gui/widgets/look.h"
#include "reports/draw/heraldry.h"

namespace adjutant::gui {
namespace {

using reports::Align;
using reports::Box;

constexpr double height = 72;

/// "command-points" as "CP".
std::string initialsOf(const std::string& name) {
    std::string initials;
    for (const std::string& word : split(name, "-")) {
        initials += labelFor(word).front();
    }
    return initials;
}

std::string howToBegin(const Controller& controller) {
    const View& view = controller.view();
    const PlaceId table = controller.table();
    if (isBattlefield(view, table)) {
        const ActionSpec* next = nextStep(controller);
        // What is chosen before a battle may be printed on the sheets.
        return next != nullptr && next != &controller.rules().actionThat(Remit::Role::Begins).spec
                   ? fmt::format("Press Space for the {} first. Then print the data sheets with Ctrl+P.",
                                 fold(labelFor(next->name)))
                   : "Print the data sheets with Ctrl+P. Then press Space.";
    }
    return fmt::format(
        "{} {}", sidesKnownAt(view, table).empty() ? "No units stand here." : "Only one side stands here.",
        view.roads.empty() ? "Press Ctrl+2 to add the armies." : "Press Ctrl+3 for the map.");
}

}  // namespace

CardBanner::CardBanner(wxWindow* parent, const Controller& controller)
    : CanvasPanel(parent, "Card in play"), controller_(controller) {}

void CardBanner::update() {
    SetMinSize({-1, static_cast<int>(height * scale())});
    const Wording words = wording();
    SetLabel(wx(words.title));
    if (const wxString advice = wx(words.allows); advice != GetToolTipText()) {
        SetToolTip(advice);
    }
    Refresh();
}

CardBanner::Wording CardBanner::wording() const {
    const View& view = controller_.view();
    const std::string& table = view.nameOf(controller_.table());
    const BattleView* battle = controller_.battle();
    if (battle == nullptr) {
        const auto last = std::ranges::find(view.battlesEnded.rbegin(), view.battlesEnded.rend(),
                                            controller_.table(), &BattleView::place);
        if (last != view.battlesEnded.rend()) {
            return {last->winner ? view.nameOf(*last->winner) + " wins" : "A draw",
                    "The battle is over. The survivors keep their losses.",
                    fmt::format("{}, after {}", table,
                                counted(last->bound, view.words.bound, view.words.bound + "s"))};
        }
        return {table,
                controller_.snapshot().pending ? "Answer the question first." : howToBegin(controller_),
                view.about.empty() ? view.gameTitle : view.about};
    }
    std::string progress = fmt::format("{} {}", labelFor(view.words.bound), battle->bound);
    if (const int last = byId(view.places, battle->place).scenario.lastBound; last > 0) {
        progress += fmt::format(" of {}", last);
    }
    if (const std::optional<int> left = battle->situation.cardsLeft) {
        progress += "  \u00b7  " + (*left > 0 ? counted(*left, "card", "cards") + " left" : "the last card");
    }
    progress += view.places.size() > 1 ? "  \u00b7  " + table : "";
    return {battle->card.value_or("Battle begins"), battle->situation.allows, progress};
}

void CardBanner::drawStanding(const reports::Canvas& canvas, const BattleSideView& side,
                              const Box& box) const {
    const View& view = controller_.view();
    const reports::Palette colours = palette();
    const reports::Colour colour = colours.of(view, side.id);
    reports::Paper paper = reports::Paper::a4();
    paper.style.palette = colours;
    const double flag = reports::drawFlag(canvas, view, paper, side.id, {box.x, box.y + 2}, 12);
    canvas.label({box.x + flag, box.y, box.width - flag, 17}, view.nameOf(side.id),
                 {.size = 15, .colour = colour, .bold = true, .heading = true});
    const Attrition attrition = side.attrition.value_or(Attrition{});
    const double share = static_cast<double>(attrition.left) / std::max(1, attrition.started);
    const Box figures{box.x, box.y + 17, box.width, 28};
    if (side.counters) {
        std::vector<std::string> held;
        for (const Parameter& counter : view.counters | std::views::take(view.countersShown)) {
            held.push_back(
                fmt::format("{} {}", side.counters->get(Key<int>{counter.name}), initialsOf(counter.name)));
        }
        canvas.fitted({figures.x, figures.y, figures.width - (held.size() > 1 ? 46 : 0), figures.height},
                      join(held), {.size = 21, .colour = colours.ink, .bold = true});
    }
    // The total would tell the enemy how much is still to come through the gaps.
    const bool moreToCome = anyYetToEnter(view, controller_.table(), side.id);
    canvas.label({figures.x, figures.y + 10, figures.width, 16},
                 moreToCome ? "entering" : fmt::format("{}/{}", attrition.left, attrition.started),
                 {.size = 10.5, .colour = colours.faint(), .align = Align::Right});
    canvas.fill({box.x, box.bottom() - 7, box.width, 5}, colours.rule());
    canvas.fill({box.x, box.bottom() - 7, box.width * share, 5}, colour);
}

double CardBanner::draw(const reports::Canvas& canvas, reports::Size area) {
    const reports::Palette colours = palette();
    const BattleView* battle = controller_.battle();
    const Wording words = wording();
    const bool drawn = battle != nullptr && battle->card;
    const Box card{8, 7, std::min(350.0, area.width * 0.3), height - 14};
    reports::drawCardPlate(easelFor(canvas, controller_),
                           {words.title, drawn ? battle->cardSide : std::nullopt}, card);

    double right = area.width - 10;
    if (battle != nullptr) {
        const double each = std::min(
            150.0, area.width * 0.34 / static_cast<double>(std::max<std::size_t>(1, battle->sides.size())));
        right -= each * static_cast<double>(battle->sides.size());
        for (double x = right; const BattleSideView& side : battle->sides) {
            drawStanding(canvas, side, {x + 16, card.y, each - 16, card.height});
            x += each;
        }
    }
    const double left = card.right() + 14;
    const bool advising = battle != nullptr && !battle->advice.empty();
    reports::Lettering allows{.size = 19, .colour = colours.ink, .heading = true};
    allows.size *=
        std::clamp((right - left - 4) / std::max(1.0, canvas.measure(words.allows, allows).width), 0.78, 1.0);
    allows.width = right - left;
    allows.lines = 2;
    const double taken = canvas.text({left, card.y + 3}, words.allows, allows).height;
    canvas.text({left, card.y + taken + 7},
                advising ? words.progress + "  \u00b7  " + battle->advice : words.progress,
                {.size = battle != nullptr && !advising ? 15.0 : 12.0,
                 .colour = advising ? colours.alarm : colours.faint(),
                 .bold = battle != nullptr,
                 .width = right - left,
                 .lines = taken > 24 ? 1 : 2});
    canvas.fill({0, area.height - 1, area.width, 1}, colours.rule());
    return 0;
}

}  // namespace adjutant::gui
