#pragma once

#include "rules/own/run.h"

namespace adjutant::own {

/// Goes through a procedure's steps, and leaves their results among the moment's values. No step changes
/// the battle, so every weapon fires at the target as it stood.
void takeSteps(const Throws& throws, Moment& moment);

}  // namespace adjutant::own
