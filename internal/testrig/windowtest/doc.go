// Package windowtest tests the built program from outside, in a real window on
// a private X desktop. The tests run on Linux, and -short skips them.
//
// They must pass on a busy machine, so they wait for conditions and never
// assert how long something took. What happened in a game is read from its
// recording.
package windowtest
