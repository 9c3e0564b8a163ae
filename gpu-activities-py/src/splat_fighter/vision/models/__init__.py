"""What runs where PyTorch is. Each model's module has a class `Model`, made from its folder."""
