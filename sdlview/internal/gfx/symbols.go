package gfx

// padSymbol draws the marks on a PlayStation pad's buttons, which the typeface
// lacks. It is nil for any other character.
func padSymbol(char rune) *Picture {
	var rows []string
	switch char {
	case '✕':
		rows = []string{"#     #", " #   # ", "  # #  ", "   #   ", "  # #  ", " #   # ", "#     #"}
	case '○':
		rows = []string{"  ###  ", " #   # ", "#     #", "#     #", "#     #", " #   # ", "  ###  "}
	case '□':
		rows = []string{"#######", "#     #", "#     #", "#     #", "#     #", "#     #", "#######"}
	case '△':
		rows = []string{"   #   ", "  # #  ", "  # #  ", " #   # ", " #   # ", "#     #", "#######"}
	default:
		return nil
	}
	p := &Picture{}
	p.blank(glyphGrid, glyphGrid)
	p.Stamp(map[rune]Color{'#': White}, rows...)
	return p
}
