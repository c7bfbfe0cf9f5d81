#include "bvh/scanner.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <limits>
#include <utility>

#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include "clip_names.hpp"
#include "fieldwalk/base/error.hpp"
#include "fieldwalk/base/text.hpp"

namespace fieldwalk {
namespace {

constexpr float kLargestNumber = 1e9f;  ///< squares and sums of such lengths still fit a float
constexpr std::size_t kLongestWord = 64, kLongestName = 512;

bool isSpace(char c) { return static_cast<unsigned char>(c) <= ' '; }
bool isLineEnd(char c) { return c == '\n' || c == '\r'; }
bool isPunctuation(char c) { return c == '{' || c == '}' || c == ':'; }

/// NaN or infinity, as the C libraries of Linux and Windows print them.
bool isNoNumber(std::string_view word) {
    constexpr std::array<std::string_view, 6> kStarts{"nan(",   "1.#qnan", "1.#snan",
                                                      "1.#ind", "1.#inf",  "1,#"};
    const std::string text = lowerCase(word.substr(word.starts_with('-') || word.starts_with('+')));
    return text == "nan" || text == "inf" || text == "infinity" ||
           std::ranges::any_of(kStarts, [&](std::string_view start) { return text.starts_with(start); });
}

}  // namespace

BvhScanner::BvhScanner(std::string_view text, std::string source)
    : at_(withoutByteOrderMark(text).data()), end_(text.data() + text.size()), source_(std::move(source)) {}

std::vector<BvhScanner> BvhScanner::pieces(std::size_t bytes) const {
    std::vector<BvhScanner> all;
    for (const char* start = at_; start < end_; start = all.back().end_) {
        BvhScanner& piece = all.emplace_back("", source_);
        piece.at_ = start;
        piece.end_ = std::find_if(start + std::min<std::size_t>(bytes, end_ - start), end_, isLineEnd);
        if (piece.end_ < end_) piece.end_ += std::string_view(piece.end_, end_).starts_with("\r\n") ? 2 : 1;
    }
    return all;
}

void BvhScanner::skipPast(const BvhScanner& piece) {
    at_ = piece.end_;
    line_ += piece.line_ - 1 + piece.lineEndsPassed_;
}

bool BvhScanner::findWord() {
    while (at_ < end_) {
        if (*at_ == '#') {
            at_ = std::find_if(at_, end_, isLineEnd);
            continue;
        }
        if (!isSpace(*at_)) {
            line_ += std::exchange(lineEndsPassed_,
                                   0);  // only now, so that a file's end is reported on its last written line
            return true;
        }
        const char passed = *at_++;
        if (passed == '\n' || (passed == '\r' && (at_ == end_ || *at_ != '\n'))) lineEndsPassed_++;
    }
    return false;
}

std::string_view BvhScanner::peekWord() {
    if (!findWord()) return {};
    if (isPunctuation(*at_)) return {at_, 1};
    const char* limit = at_ + std::min(bytesLeft(), kLongestWord);
    return {at_, std::find_if(at_, limit, [](char c) { return isSpace(c) || isPunctuation(c); })};
}

void BvhScanner::skipWord() {
    const std::size_t length = peekWord().size();
    at_ += length;
}

bool BvhScanner::accept(std::string_view keyword) {
    if (lowerCase(peekWord()) != keyword) return false;
    skipWord();
    return true;
}

void BvhScanner::expect(std::string_view keyword, std::string_view wanted) {
    if (!accept(keyword)) failWanting(wanted);
}

std::string BvhScanner::name() {
    const char* limit = at_ + std::min(bytesLeft(), kLongestName + 1);
    const char* stop = at_;
    const auto opensBlock = [&] { return *stop == '{' && (stop + 1 == end_ || isSpace(stop[1])); };
    while (stop < limit && !isLineEnd(*stop) && !opensBlock()) stop++;
    const std::string_view text(at_, stop);
    if (text.size() > kLongestName)
        fail(fmt::format("a name is longer than the limit of {} bytes", kLongestName));
    at_ = stop;
    return std::string(trimmed(printableName(text)));
}

double BvhScanner::number(std::string_view wanted) {
    std::string word(peekWord());
    // Values are set apart by spaces, so a comma can only be the decimal mark of the writer's locale.
    std::ranges::replace(word, ',', '.');
    const auto value = parseNumber(word);
    if (!value || !std::isfinite(*value) || word.size() == kLongestWord) failWanting(wanted);
    if (std::abs(*value) > kLargestNumber)
        fail(fmt::format("{} is beyond the limit of {:.0f} for a number", word, kLargestNumber));
    skipWord();
    return *value;
}

int BvhScanner::numbersOnLine(std::vector<float>& values, int most) {
    int count = 0;
    const char* at = at_;
    for (; count < most; count++) {
        while (at < end_ && isSpace(*at) && !isLineEnd(*at)) at++;
        if (at == end_ || isLineEnd(*at) || *at == '#') break;
        float value = 0;
        const auto read = fast_float::from_chars(at, end_, value);
        const char* stop = read.ptr;
        if (read.ec != std::errc() || stop == end_ || !isSpace(*stop) ||
            !(std::abs(value) <= kLargestNumber)) {
            at_ = at;
            if (isNoNumber(peekWord())) {
                skipWord();
                value = std::numeric_limits<float>::quiet_NaN();
                missingCount_++;
            } else {
                value = float(number("a number"));
            }
            stop = at_;
        }
        at = stop;
        values.push_back(value);
    }
    at_ = at;
    return count;
}

void BvhScanner::failAt(int line, std::string_view why) const {
    throw InputError(fmt::format("{}:{}: {}", source_, line, why));
}

void BvhScanner::failWanting(std::string_view wanted) {
    const std::string_view word = peekWord();
    if (word.size() == bytesLeft()) fail(fmt::format("the file is cut short: expected {}", wanted));
    fail(fmt::format("expected {}, found \"{}\"", wanted, printableName(word)));
}

}  // namespace fieldwalk
