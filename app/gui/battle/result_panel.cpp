#include "gui/battle/result_panel.h"

#include <algorithm>

#include "gui/widgets/look.h"
#include "reports/play/result_drawing.h"
#include "reports/play/table_sketch.h"

namespace adjutant::gui {

Result latestResult(const Controller& controller) {
    const std::optional<Pending>& pending = controller.snapshot().pending;
    Result result = resultOf(pending ? pending->entry.events : controller.notice().events,
                             controller.rules().phrases, controller.view());
    if (pending) {
        // The models are moved once, at the end.
        std::erase_if(result.instructions, [](const Line& line) { return line.tone == Tone::Order; });
    }
    return result;
}

ResultPanel::ResultPanel(wxWindow* parent, const Controller& controller)
    : CanvasPanel(parent, "Latest result"), controller_(controller) {}

void ResultPanel::update() {
    result_ = latestResult(controller_);
    std::string words = result_.heading;
    for (const Line& line : result_.instructions) {
        words += "\n" + line.text;
    }
    SetLabel(wx(words));
    Scroll(0, 0);
    Refresh();
}

double ResultPanel::drawAtRest(const reports::Canvas& canvas, const reports::Box& room) const {
    const reports::Easel easel = easelFor(canvas, controller_);
    const BattleView* battle = controller_.battle();
    const Scenario& scenario = byId(easel.view.places, controller_.table()).scenario;
    const Result::PlayedCard card{battle != nullptr ? battle->cardName : "",
                                  battle != nullptr ? battle->cardSide : std::nullopt};
    if (reports::faceOf(easel, card) != nullptr) {
        reports::drawPrintedCard(easel, card,
                                 reports::boxAround(room.centre(), {room.height / 1.4, room.height}));
    } else if (!scenario.features.empty()) {
        const double width = std::min(room.width, room.height * reports::sketchShape);
        reports::drawSketch(canvas, easel.view, easel.palette, scenario,
                            reports::boxAround(room.centre(), {width, width / reports::sketchShape}));
    } else {
        const std::string& about = scenario.briefing.empty() ? easel.view.about : scenario.briefing;
        canvas.fitted(room.inset(10),
                      about.empty() ? "Each result is shown here, with its working below." : about,
                      {.size = 16,
                       .colour = easel.palette.faint(),
                       .italic = true,
                       .align = reports::Align::Centre,
                       .heading = true});
    }
    return 0;
}

double ResultPanel::draw(const reports::Canvas& canvas, reports::Size area) {
    const reports::Box room = reports::Box{0, 0, area.width, area.height}.inset(7);
    const reports::Easel easel = easelFor(canvas, controller_);
    int size = 17;
    while (size > 11 && !result_.isEmpty() &&
           reports::drawResult(easel.on(canvas.dry()), result_, {}, room.width, size) > room.height) {
        size -= 3;
    }
    const double bottom =
        result_.isEmpty() ? drawAtRest(canvas, room)
                          : room.y + reports::drawResult(easel, result_, {room.x, room.y}, room.width, size);
    canvas.fill({0, std::max(bottom, area.height - 1), area.width, 1}, easel.palette.rule());
    return bottom;
}

}  // namespace adjutant::gui
