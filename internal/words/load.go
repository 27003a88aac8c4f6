package words

import (
	"github.com/leonelquinteros/gotext"
)

// Parse reads the text of a .po file.
func Parse(text []byte) (*Catalogue, error) {
	po := gotext.NewPo()
	po.Parse(text)
	return &Catalogue{po.GetDomain()}, nil
}
