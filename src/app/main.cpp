#include "app/command_line/program.hpp"
#include "cli/process.hpp"

int main(int argc, char** argv) {
    return recess::cli::run_program("recess", [&] { return recess::app::run_command_line(argc, argv); });
}
