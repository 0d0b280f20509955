#pragma once

#include "base/refusal.h"

namespace adjutant {

/// The campaign's file is missing, replaced, damaged or no campaign at all. A backup is the remedy.
class UnusableFile : public Refusal {
public:
    using Refusal::Refusal;
};

}  // namespace adjutant
