#include "fieldwalk/io/child_process.hpp"

#include <csignal>

#include "support/catch.hpp"

using namespace fieldwalk;
using namespace std::chrono_literals;

TEST_CASE("a child gets its arguments as they are, with no shell") {
    const std::string awkward = "-a 'b' \"c\" $HOME `d`; é";
    ChildProcess child({"printf", "%s", awkward});
    CHECK(child.wait() == 0);
    CHECK(child.output() == awkward);
}

TEST_CASE("a child may write more than a pipe holds while it is being fed") {
    const std::string bytes(3 << 20, 'x');
    ChildProcess child({"cat"});
    for (std::string_view rest = bytes; !rest.empty();) REQUIRE(child.writeSome(rest, 1s));
    CHECK(child.wait() == 0);
    CHECK(child.output().size() == bytes.size());
}

TEST_CASE("writing to a child that has gone fails instead of raising SIGPIPE") {
    ChildProcess child({"false"});
    CHECK(child.waitFor(10s) == 1);
    std::string_view call = "anyone?";
    CHECK_FALSE(child.writeSome(call, 1s));
}

TEST_CASE("a child can be stopped") {
    ChildProcess child({"sleep", "60"});
    CHECK_FALSE(child.waitFor(1ms));
    child.sendSignal(SIGTERM);
    CHECK(child.wait() == 128 + SIGTERM);
}

TEST_CASE("a missing program is named") {
    CHECK_THROWS_AS(ChildProcess({"fieldwalk-no-such-program"}), MissingProgram);
}
