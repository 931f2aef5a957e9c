package reduce

func accelerate(plain kindTable) kindTable { return plain }
