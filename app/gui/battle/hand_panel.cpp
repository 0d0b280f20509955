#include "gui/battle/hand_panel.h"

#include <cmath>

#include <fmt/format.h>

#include "base/text.h"
#include "gui/battle/result_panel.h"
#include "gui/widgets/look.h"
#include "reports/pack/card_faces.h"
#include "reports/page/figures_table.h"
#include "reports/play/result_drawing.h"

namespace adjutant::gui {
namespace {

using reports::Align;
using reports::Box;

constexpr reports::Size cardSize{204, 112};
constexpr double betweenCards = 14;

void drawCard(const reports::Canvas& canvas, const Option& option, const Box& card,
              const reports::Colour& colour, bool usual) {
    const reports::Palette colours = palette();
    const Box face{card.x + 7, card.y + 30, card.width - 14, card.height - 37};
    canvas.fill(face, colour, 5);
    canvas.fitted(
        face.inset(4), option.label,
        {.size = 19, .colour = colours.paper, .bold = true, .align = Align::Centre, .heading = true});
    const Box top{card.x + 10, card.y + 4, card.width - 20, 24};
    canvas.label(top, std::to_string(option.number), {.size = 19, .colour = colours.ink, .bold = true});
    canvas.label(top, usual ? "or Enter" : "", {.size = 12, .colour = colours.ink, .align = Align::Right});
    canvas.text({card.x + 8, card.bottom() + 8}, join(split(option.detail, ","), "\n"),
                {.size = 14, .colour = colours.ink, .align = Align::Centre, .width = card.width - 16});
    canvas.outline(card, usual ? colours.ink : colours.faint(), usual ? 3 : 1, 9);
}

}  // namespace

HandPanel::HandPanel(wxWindow* parent, Controller& controller)
    : CanvasPanel(parent, "Secret hand"), controller_(controller) {}

void HandPanel::update() {
    const Prompt* question = controller_.question();
    const int answers = question != nullptr ? controller_.snapshot().pending->answersGiven : 0;
    const bool sameTurn = answers == answersGiven_ || answers == answersGiven_ + 1;
    const bool samePlayer = hand_ && question != nullptr && question->secret && question->side == hand_->side;
    answersGiven_ = answers;
    hand_.reset();
    typed_.reset();
    if (samePlayer && sameTurn) {
        reveal();
    }
    Refresh();
}

void HandPanel::reveal() {
    const Prompt* question = controller_.question();
    if (question == nullptr) {
        return;
    }
    try {
        hand_ = question->secret ? questionAsAsked(controller_.state(), question->id) : std::nullopt;
    } catch (const Refusal&) {
        hand_.reset();  // the file is locked for a moment, and the next key will try again
    }
    Refresh();
}

void HandPanel::showTyped(const std::string& typed) {
    typed_ = wholeNumber(tidy(typed));
    Refresh();
}

std::optional<int> HandPanel::numberAfter(int steps) const {
    if (!hand_ || hand_->meanings.rows.empty()) {
        return std::nullopt;
    }
    const int most = hand_->least + static_cast<int>(hand_->meanings.rows.size()) - 1;
    const int picked = std::clamp(typed_.value_or(wholeNumber(hand_->usual).value_or(0)), hand_->least, most);
    return std::clamp(picked + steps, hand_->least, most);
}

double HandPanel::drawNumbers(const reports::Canvas& canvas, reports::Size area, const Prompt& question) {
    const reports::Palette colours = palette();
    const reports::Colour colour =
        question.side ? colours.of(controller_.view(), *question.side) : colours.ink;
    const double y = 24 + canvas
                              .text({20, 14}, question.text,
                                    {.size = 19,
                                     .colour = colour,
                                     .bold = true,
                                     .align = Align::Centre,
                                     .width = area.width - 40})
                              .height;
    const int picked = typed_.value_or(wholeNumber(question.usual).value_or(0));
    const Figures figures = roundMeanings(question, picked);
    const double width = std::min(700.0, area.width - 40);
    const reports::FiguresLayout layout =
        reports::drawFigures(canvas, colours, figures, {(area.width - width) / 2, y}, width, 15.5);
    for (std::size_t row = 0; row < layout.rows.size(); ++row) {
        cards_.emplace_back(layout.rows[row], figures.rows[row].cells.front());
    }
    return layout.bottom;
}

void HandPanel::drawCover(const reports::Canvas& canvas, reports::Size area, const Prompt& question) const {
    const reports::Palette colours = palette();
    const reports::Colour colour =
        question.side ? colours.of(controller_.view(), *question.side) : colours.ink;
    const double duel = drawTheDuel(canvas, area);
    const Box cover = Box{0, duel, area.width, area.height - duel}.inset(10);
    canvas.fill(cover, colour, 10);
    canvas.outline(cover.inset(6), colours.paper, 1, 7);
    const reports::Lettering lettering{.size = 22,
                                       .colour = colours.paper,
                                       .align = Align::Centre,
                                       .width = area.width - 80,
                                       .heading = true};
    double y = cover.centre().y - 66;
    y += canvas.text({40, y}, "Everyone else, look away. This is only for", lettering).height;
    y += canvas
             .text({40, y}, question.sideName,
                   {.size = 58,
                    .colour = colours.paper,
                    .bold = true,
                    .align = Align::Centre,
                    .width = lettering.width,
                    .lines = 1,
                    .heading = true})
             .height +
         4;
    canvas.text(
        {40, y},
        question.half.empty() ? "Press Space to make your choices." : "Press Space to see your cards.",
        lettering);
}

double HandPanel::drawTheDuel(const reports::Canvas& canvas, reports::Size area) const {
    const Result result = latestResult(controller_);
    const double width = std::min(760.0, area.width - 40);
    return result.duel.empty() ? 0
                               : 14 + reports::drawDuel(easelFor(canvas, controller_), result,
                                                        {(area.width - width) / 2, 12}, width, 15);
}

double HandPanel::drawPrintedHand(const reports::Canvas& canvas, reports::Size area, const Prompt& question) {
    const reports::Easel easel = easelFor(canvas, controller_);
    const double top = drawTheDuel(canvas, area) + 12;
    const auto count = static_cast<double>(question.options.size());
    const double shape = reports::pokerCard.height / reports::pokerCard.width;
    const double width = std::min({230.0, ((area.width - 20) / count) - betweenCards,
                                   std::max(110.0, (area.height - top - 34) / shape)});
    const auto usual = std::ranges::find(question.options, question.usual, &Option::word);
    for (double x = (area.width - (count * (width + betweenCards)) + betweenCards) / 2;
         const Option& option : question.options) {
        const Box card{x, top, width, width * shape};
        reports::drawPrintedCard(easel, {option.label, question.side, question.half}, card, option.number);
        if (usual != question.options.end() && &option == &*usual) {
            canvas.outline(card.inset(-2), easel.palette.ink, 3, 11);
            canvas.label({card.x, card.bottom() + 5, card.width, 18}, "or Enter",
                         {.size = 12, .colour = easel.palette.ink, .align = Align::Centre});
        }
        cards_.emplace_back(card, option.word);
        x += width + betweenCards;
    }
    return top + (width * shape) + 26;
}

double HandPanel::drawHand(const reports::Canvas& canvas, reports::Size area, const Prompt& question) {
    const reports::Palette colours = palette();
    const reports::Colour colour =
        question.side ? colours.of(controller_.view(), *question.side) : colours.ink;
    double y = 22;
    y += canvas
             .text({20, y}, question.text,
                   {.size = 26,
                    .colour = colour,
                    .bold = true,
                    .align = Align::Centre,
                    .width = area.width - 40})
             .height +
         18;
    const double pitch = cardSize.width + betweenCards;
    const std::size_t across =
        std::clamp<std::size_t>(static_cast<std::size_t>(area.width / pitch), 1, question.options.size());
    const double left = std::floor((area.width - (pitch * static_cast<double>(across)) + betweenCards) / 2);
    std::size_t detailLines = 0;
    for (const Option& option : question.options) {
        detailLines = std::max(detailLines, split(option.detail, ",").size());
    }
    const double rowPitch = cardSize.height + betweenCards + (20 * static_cast<double>(detailLines));
    const auto usual = std::ranges::find(question.options, question.usual, &Option::word);
    for (std::size_t index = 0; index < question.options.size(); ++index) {
        y += index > 0 && index % across == 0 ? rowPitch : 0;
        const Box card{left + (pitch * static_cast<double>(index % across)), std::floor(y), cardSize.width,
                       cardSize.height};
        const Option& option = question.options[index];
        drawCard(canvas, option, card, colour, usual != question.options.end() && &option == &*usual);
        cards_.emplace_back(card, option.word);
    }
    return y + rowPitch;
}

double HandPanel::draw(const reports::Canvas& canvas, reports::Size area) {
    cards_.clear();
    if (hand_ && hand_->kind == Prompt::Kind::Number) {
        return drawNumbers(canvas, area, *hand_);
    }
    if (hand_ && !hand_->options.empty()) {
        const bool printed =
            reports::faceOf(easelFor(canvas, controller_), {hand_->options.front().label}) != nullptr;
        return printed ? drawPrintedHand(canvas, area, *hand_) : drawHand(canvas, area, *hand_);
    }
    if (const Prompt* question = controller_.question()) {
        drawCover(canvas, area, *question);
    }
    return 0;
}

void HandPanel::clicked(reports::Point point, bool /*secondButton*/) {
    // A click never lifts the cover: a double click on a card would show the enemy's hand.
    const auto card = std::ranges::find_if(cards_, [&](const auto& each) { return each.first.holds(point); });
    if (card != cards_.end()) {
        const std::string word = card->second;
        cards_.clear();
        controller_.answer(word);
    }
}

}  // namespace adjutant::gui
