target_sources(rulebook PRIVATE
    bookmark.c bounds.c builder.c comments.c movetext.c nodes.c pgn.c reader.c save.c saved_tree.c
    tag_text.c termination.c variations.c words.c writer.c)
