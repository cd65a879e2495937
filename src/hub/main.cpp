#include "cli/process.hpp"
#include "hub/command_line.hpp"

int main(int argc, char** argv) {
    return recess::cli::run_program("recess-hub", [&] { return recess::hub::run_command_line(argc, argv); });
}
