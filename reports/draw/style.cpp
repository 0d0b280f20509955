#include "reports/draw/style.h"

#include "base/text.h"

namespace adjutant::reports {

const Style& Style::usual() {
    static const Style period;
    return period;
}

bool Style::shows(const SheetFact& fact) const {
    return shown.figures && (figuresLeftOff.empty() || !figuresLeftOff.contains(fold(fact.label)));
}

}  // namespace adjutant::reports
