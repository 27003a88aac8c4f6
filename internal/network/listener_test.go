package network

import "testing"

func TestWithPort(t *testing.T) {
	for address, want := range map[string]string{
		"": ":7437", " box ": "box:7437", "box:": "box:7437", "box:1": "box:1", "::1": "[::1]:7437", "[::1]": "[::1]:7437",
	} {
		if got := WithPort(address, 7437); got != want {
			t.Errorf("WithPort(%q) = %q, want %q", address, got, want)
		}
	}
}
