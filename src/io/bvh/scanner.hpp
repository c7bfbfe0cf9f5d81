// The words, numbers and lines of a BVH file.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fieldwalk {

class BvhScanner {
public:
    BvhScanner(std::string_view text, std::string source);
    int line() const { return line_; }
    std::size_t bytesLeft() const { return end_ - at_; }

    /// What is left, cut at line ends into pieces of about this many bytes. Their lines count from 1.
    std::vector<BvhScanner> pieces(std::size_t bytes) const;
    /// Moves on to where the next of those pieces, which has been read, ends.
    void skipPast(const BvhScanner& piece);

    /// Moves to the next word, over line ends and comment lines. False at the end of the file.
    bool findWord();
    /// Steps over the next word if it is `keyword`, which is lower case, in any letter case.
    bool accept(std::string_view keyword);
    /// As `accept`, but fails with `wanted` in the message.
    void expect(std::string_view keyword, std::string_view wanted);
    /// Braces and colons are words of their own.
    std::string_view peekWord();
    void skipWord();
    /// The rest of the line, short of a brace that opens a block, made printable.
    std::string name();
    double number(std::string_view wanted);
    /// Appends the numbers on the rest of the line, but stops after `most`. Returns how many. A
    /// spelling of NaN or infinity is appended as NaN.
    int numbersOnLine(std::vector<float>& values, int most);
    /// How many NaNs that has appended so far.
    std::size_t missingCount() const { return missingCount_; }

    [[noreturn]] void fail(std::string_view why) const { failAt(line_, why); }
    [[noreturn]] void failAt(int line, std::string_view why) const;
    /// Says what stands in the place of `wanted`, or that the file ends there.
    [[noreturn]] void failWanting(std::string_view wanted);

private:
    const char *at_, *end_;
    int line_ = 1;
    int lineEndsPassed_ = 0;  ///< after `line_`, at the end of the text
    std::size_t missingCount_ = 0;
    std::string source_;
};

}  // namespace fieldwalk
