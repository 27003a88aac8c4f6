package party

// CanDash reports whether the snake has the length to spare.
func (s *Snake) CanDash() bool { return s.Length() > leastLength }
