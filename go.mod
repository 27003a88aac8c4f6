module snakepit

go 1.26.0
