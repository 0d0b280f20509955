#include "reports/pack/seat_cards.h"

#include <algorithm>

#include <qrcodegen/qrcodegen.hpp>

#include "reports/pack/card_faces.h"
#include "reports/page/cut_pages.h"

namespace adjutant::reports {

void drawQrCode(const Canvas& canvas, const std::string& text, const Box& box) {
    constexpr int quiet = 4;
    const qrcodegen::QrCode code =
        qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::MEDIUM);
    const int modules = code.getSize();
    const double pitch = std::min(box.width, box.height) / (modules + (2 * quiet));
    const Box whole =
        boxAround(box.centre(), {pitch * (modules + (2 * quiet)), pitch * (modules + (2 * quiet))});
    canvas.fill(whole, {1, 1, 1});
    for (int row = 0; row < modules; ++row) {
        for (int column = 0; column < modules; ++column) {
            // Each overlaps its neighbours a little, or smoothing would leave seams between them.
            if (code.getModule(column, row)) {
                canvas.fill(
                    Box{whole.x + ((quiet + column) * pitch), whole.y + ((quiet + row) * pitch), pitch, pitch}
                        .inset(-pitch / 16),
                    {});
            }
        }
    }
}

Document seatCards(const std::string& title, const std::vector<SeatCard>& cards, const Paper& paper) {
    std::vector<CutPiece> pieces;
    pieces.reserve(cards.size());
    for (const SeatCard& card : cards) {
        pieces.push_back({[card, title](const Canvas& canvas) {
            canvas.outline(Box{0, 0, pokerCard.width, pokerCard.height}.inset(8), card.colour, 1.5, 5);
            const Box band{13, 13, pokerCard.width - 26, 26};
            canvas.fill(band, card.colour, 1.5);
            canvas.fitted(
                band.inset(2), card.name,
                {.size = 15, .colour = {1, 1, 1}, .bold = true, .align = Align::Centre, .heading = true});
            drawQrCode(canvas, card.link, {13, 42, band.width, band.width});
            canvas.fitted({14, 196, band.width - 2, 42},
                          title + "\nJoin the referee's Wi-Fi, then scan this. Show it to nobody else.",
                          {.size = 9.5, .align = Align::Centre});
        }});
    }
    Document document = cutDocument(title + ": seats", paper);
    addCutPages(document, {pokerCard, "Seats"}, pieces);
    return document;
}

}  // namespace adjutant::reports
