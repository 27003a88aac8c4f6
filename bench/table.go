//go:build linux

package main

import (
	"fmt"
	"strconv"
	"strings"
)

// column is one program's readings.
type column struct {
	name     string
	readings map[scene]reading
}

// row is one figure from one scene.
type row struct {
	label  string
	target string
	scene  scene
	figure func(reading) string
}

func rows() []row {
	launch := func(r reading) string { return fmt.Sprintf("%d ms", r.firstPicture.Milliseconds()) }
	memory := func(r reading) string { return fmt.Sprintf("%.1f MiB", r.pssMiB) }
	cpu := func(r reading) string { return fmt.Sprintf("%.1f%%", r.cpuPercent) }
	draws := func(r reading) string { return strconv.Itoa(r.draws) }
	return []row{
		{"Launch to first picture, 960×540 window", "100 ms", windowLaunch, launch},
		{"Launch to first picture, 1080p fullscreen", "100 ms", fullscreenLaunch, launch},
		{"Memory (PSS), Classic play", "30 MiB", classicPlay, memory},
		{"CPU, Classic play with music", "3%", classicPlay, cpu},
		{"CPU, Arcade play with music", "", arcadePlay, cpu},
		{"CPU, still screen, music off", "", stillScreen, cpu},
		{"CPU, still screen, muted", "", stillMuted, cpu},
		{"Frames drawn on a still screen", "0", stillScreen, draws},
	}
}

// table lays the readings out in Markdown.
func table(columns []column) string {
	var text strings.Builder
	text.WriteString("| Measure | Target |")
	for _, c := range columns {
		fmt.Fprintf(&text, " %s |", c.name)
	}
	text.WriteString("\n|---|--:|" + strings.Repeat("--:|", len(columns)) + "\n")
	for _, row := range rows() {
		fmt.Fprintf(&text, "| %s | %s |", row.label, row.target)
		for _, c := range columns {
			figure := "n/a"
			if r, measured := c.readings[row.scene]; measured {
				figure = row.figure(r)
			}
			fmt.Fprintf(&text, " %s |", figure)
		}
		text.WriteString("\n")
	}
	return text.String()
}
