#include <exception>

#include "app/command_line.hpp"
#include "app/process.hpp"

int main(int argc, char** argv) {
    recess::app::catch_signals();
    try {
        return recess::app::run_command_line(argc, argv);
    } catch (const recess::app::ReaderGone&) {
        return 0;
    } catch (const std::exception& error) {
        recess::app::warn(error.what());
        return 1;
    }
}
