"""Saves SAM 3 and Grounding DINO, tiny and random, into a folder. It runs where PyTorch is."""

import string
import sys

import torch
from transformers import (
    BertTokenizer,
    CLIPTokenizer,
    GroundingDinoConfig,
    GroundingDinoForObjectDetection,
    Sam3Config,
    Sam3Model,
    SwinConfig,
)

SMALL = {"hidden_size": 32, "num_attention_heads": 2}
LAYER = {**SMALL, "intermediate_size": 32}


def save_sam3(folder):
    letters = [*string.ascii_lowercase, *(f"{letter}</w>" for letter in string.ascii_lowercase)]
    words = [*letters, "<|startoftext|>", "<|endoftext|>"]
    CLIPTokenizer({word: n for n, word in enumerate(words)}, []).save_pretrained(folder)
    backbone = {**LAYER, "num_hidden_layers": 2, "image_size": 112, "pretrain_image_size": 56}
    config = Sam3Config(
        vision_config={
            "backbone_config": {
                "model_type": "sam3_vit_model",
                **backbone,
                "window_size": 4,
                "global_attn_indexes": [1],
            },
            "fpn_hidden_size": 32,
        },
        text_config={
            **LAYER,
            "num_hidden_layers": 1,
            "vocab_size": 64,
            "max_position_embeddings": 32,
        },
        geometry_encoder_config={**LAYER, "num_layers": 1},
        detr_encoder_config={**LAYER, "num_layers": 1},
        detr_decoder_config={**LAYER, "num_layers": 1, "num_queries": 4},
        mask_decoder_config=SMALL,
    )
    model = Sam3Model(config)
    # Untrained, it is half sure of a concept and half sure of a mask, and so finds nothing.
    *_, presence_bias = model.detr_decoder.presence_head.parameters()
    presence_bias.data.fill_(8)
    model.save_pretrained(folder)


def save_dino(folder):
    # It looks for BERT's own numbers for [CLS], [SEP] and the full stop.
    words = [f"[unused{n}]" for n in range(1100)]
    words[0], words[100:104], words[1012] = "[PAD]", ["[UNK]", "[CLS]", "[SEP]", "[MASK]"], "."
    words[1050:1054] = ["chair", "teddy", "bear", "guitar"]
    BertTokenizer({word: n for n, word in enumerate(words)}).save_pretrained(folder)
    swin = {"embed_dim": 8, "depths": [1] * 4, "num_heads": [1] * 4, "out_indices": [2, 3, 4]}
    config = GroundingDinoConfig(
        backbone_config=SwinConfig(**swin),
        text_config={**LAYER, "num_hidden_layers": 1, "vocab_size": len(words)},
        d_model=32,
        encoder_layers=1,
        decoder_layers=2,
        encoder_ffn_dim=32,
        decoder_ffn_dim=32,
        num_queries=4,
    )
    GroundingDinoForObjectDetection(config).save_pretrained(folder)


if __name__ == "__main__":
    torch.manual_seed(0)
    save_sam3(f"{sys.argv[1]}/sam3")
    save_dino(f"{sys.argv[1]}/dino")
