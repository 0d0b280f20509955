#include "engine/dice.h"

#include <numeric>
#include <stdexcept>

namespace adjutant {
namespace {

constexpr std::uint64_t goldenStride = 0x9e3779b97f4a7c15;

std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31U);
}

std::uint64_t originOf(std::int64_t seed, std::string_view stream) {
    std::uint64_t origin = mix(static_cast<std::uint64_t>(seed) + goldenStride);
    for (const char letter : stream) {
        origin = mix(origin + goldenStride + static_cast<unsigned char>(letter));
    }
    return origin;
}

}  // namespace

Dice::Dice(std::int64_t seed, std::string_view stream, std::int64_t position)
    : origin_(originOf(seed, stream)), position_(static_cast<std::uint64_t>(position)) {}

int Dice::roll(int faces) {
    if (faces < 1) {
        throw std::invalid_argument("a die needs at least one face");
    }
    const auto range = static_cast<std::uint64_t>(faces);
    // The lowest 2^64 mod faces numbers would favour the low faces, so they are thrown again.
    const std::uint64_t unfair = (0 - range) % range;
    for (;;) {
        const std::uint64_t bits = mix(origin_ + (++position_ * goldenStride));
        if (bits >= unfair) {
            return static_cast<int>(bits % range) + 1;
        }
    }
}

std::size_t Dice::weighted(std::span<const int> counts) {
    int remaining = roll(std::reduce(counts.begin(), counts.end()));
    std::size_t index = 0;
    while (remaining > counts[index]) {
        remaining -= counts[index++];
    }
    return index;
}

}  // namespace adjutant
