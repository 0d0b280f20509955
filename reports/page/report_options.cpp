#include "reports/page/report_options.h"

#include <algorithm>

namespace adjutant::reports {

void ReportOptions::drawOn(const View& view, const Game& game, const RuleBook& book,
                           const std::map<SideId, std::string>& flagPictures) {
    KitOrder order{{book, view.scale}};
    std::ranges::transform(view.sides, std::back_inserter(order.sides), &SideView::id);
    kit = game.kit(order);
    sheetTopics = game.kit({order.quote.unsignedCopy(), order.sides}).reference;
    // A rule that no topic quotes, such as a card's copies, would otherwise change with no word in print.
    Topic changes{.title = "Changed for this campaign"};
    for (const Rule& rule : book.rules) {
        if (rule.mark == Mark::Changed) {
            changes.lines.push_back(order.quote.sentenceFor(rule));
        }
    }
    if (!changes.lines.empty()) {
        kit.reference.push_back(std::move(changes));
    }
    for (const auto& [side, bytes] : flagPictures) {
        paper.flags.emplace(side, Picture(bytes, Picture::Use::Flag, paper.style.palette.savesInk));
    }
}

}  // namespace adjutant::reports
