"""What runs where PyTorch is. Each module takes a model, an input file and an output file."""
