#include "reports/pack/cards.h"

#include <algorithm>

#include "base/matching.h"
#include "reports/pack/card_faces.h"
#include "reports/page/cut_pages.h"
#include "reports/page/page_flow.h"

namespace adjutant::reports {
namespace {

/// What every piece of one document shares.
struct Stock {
    View view;
    Paper paper;
    Kit kit;
};

using Draw = std::function<void(const CardArt&)>;

CutPiece pieceOf(const std::shared_ptr<const Stock>& stock, const Draw& front, const Draw& back) {
    const auto bound = [&](const Draw& draw) {
        return [stock, draw](const Canvas& canvas) { draw({canvas, stock->view, stock->paper}); };
    };
    return {bound(front), bound(back)};
}

void addDeck(std::vector<CutPiece>& pieces, const std::shared_ptr<const Stock>& stock,
             const PrintedDeck& deck) {
    const auto& colours = stock->paper.style.palette.decks;
    const Colour colour =
        colours.at(static_cast<std::size_t>(&deck - stock->kit.decks.data()) % colours.size());
    for (const CardFace& face : deck.faces) {
        pieces.insert(
            pieces.end(), static_cast<std::size_t>(face.copies),
            pieceOf(
                stock, [&deck, &face, colour](const CardArt& art) { drawCardFront(art, deck, face, colour); },
                [&deck, colour](const CardArt& art) { drawCardBack(art, deck, colour); }));
    }
}

void addTokens(Document& document, const std::shared_ptr<const Stock>& stock, const TokenSet& set) {
    const double side = set.millimetres * pointsInAMillimetre;
    std::vector<CutPiece> pieces;
    for (const Token& token : set.tokens) {
        pieces.insert(
            pieces.end(), static_cast<std::size_t>(token.copies),
            pieceOf(
                stock, [&token, side](const CardArt& art) { drawTokenFront(art, token, side); },
                [&set, &token, side](const CardArt& art) { drawTokenBack(art, set, token, side); }));
    }
    addCutPages(document, {{side, side}, set.title}, pieces);
}

}  // namespace

std::vector<std::string> deckTitles(const Kit& kit) {
    std::vector<std::string> titles;
    std::ranges::transform(kit.decks, std::back_inserter(titles), &PrintedDeck::title);
    std::ranges::transform(kit.tokens, std::back_inserter(titles), &TokenSet::title);
    return titles;
}

Document cards(View view, const ReportOptions& options) {
    const std::vector<std::string> titles = deckTitles(options.kit);
    if (titles.empty()) {
        return notice(std::move(view), options.paper, "Cards", "This game uses no cards or tokens.");
    }
    const std::string only =
        options.deck.empty()
            ? ""
            : titles[onlyMatch(matchNames(options.deck, titles), options.deck, titles, "deck")];
    const auto stock = std::make_shared<const Stock>(Stock{std::move(view), options.paper, options.kit});
    std::vector<CutPiece> pieces;
    for (const PrintedDeck& deck : stock->kit.decks) {
        if (only.empty() || deck.title == only) {
            addDeck(pieces, stock, deck);
        }
    }
    const auto wanted = [&](const TokenSet& set) { return only.empty() || set.title == only; };
    const bool hidden = std::ranges::any_of(stock->kit.tokens,
                                            [&](const TokenSet& set) { return wanted(set) && set.secret; });
    Document document = cutDocument(stock->view.title + ": cards", options.paper);
    document.twoSided = options.backs != Backs::None && (hidden || !pieces.empty());
    addCutPages(document, {pokerCard, "Cards", false}, pieces);
    for (const TokenSet& set : stock->kit.tokens) {
        if (wanted(set)) {
            addTokens(document, stock, set);
        }
    }
    if (document.pages.empty()) {
        return notice(stock->view, options.paper, "Cards", "There are no cards until there are sides.");
    }
    return document;
}

}  // namespace adjutant::reports
