#pragma once

#include <string>

#include <cairo.h>

namespace adjutant::reports {

/// For Cairo to write into the `std::string` that `bytes` points to.
inline cairo_status_t appendBytes(void* bytes, const unsigned char* data, unsigned int length) {
    static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), length);
    return CAIRO_STATUS_SUCCESS;
}

}  // namespace adjutant::reports
