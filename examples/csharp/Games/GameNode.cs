namespace Rulebook;

/// <summary>
/// A move in a game's tree, and the position after it. It reads through to its game by number, so
/// it stands for another node, or none, once its own is undone, deleted or promoted.
/// </summary>
public sealed record GameNode
{
    internal GameNode(Game game, int number) => (Game, Number) = (game, number);

    /// <summary>The game that it is in.</summary>
    public Game Game { get; }

    /// <summary>Its number for <see cref="Game.GetNode"/>.</summary>
    public int Number { get; }

    /// <summary>The number of moves from the start, its own included.</summary>
    public int Ply => (int)Info.ply;

    /// <summary>Its move's number in a record; 0 for the start.</summary>
    public int MoveNumber => (int)Info.move_number;

    /// <summary>Whether it is among the moves that were played.</summary>
    public bool IsMainLine => (Info.flags & RBK_NODE_MAIN_LINE) != 0;

    /// <summary>
    /// Whether it stands for a variation that could not be played, whose text is its comment.
    /// </summary>
    public bool IsUnplayable => (Info.flags & RBK_NODE_UNPLAYABLE) != 0;

    /// <summary>The node before it.</summary>
    public GameNode? Parent => Link(Info.parent);

    /// <summary>The node that continues its line.</summary>
    public GameNode? Next => Link(Info.next);

    /// <summary>The next variation that replaces it.</summary>
    public GameNode? Alternative => Link(Info.alternative);

    /// <summary><see cref="Next"/>, and then each variation that replaces that.</summary>
    public IEnumerable<GameNode> Children
    {
        get
        {
            for (var child = Next; child is not null; child = child.Alternative)
                yield return child;
        }
    }

    /// <summary>What its move does; null for the start and for an unplayable variation.</summary>
    public MoveInfo? Move =>
        Number == 0 || IsUnplayable
            ? null
            : new(rbk_game_get_node_move(Game.Handle, Number), Game.Board);

    /// <summary>The comment after its move, or the empty text.</summary>
    public string Comment
    {
        get => rbk_game_write_comment(Game.Handle, Number, RBK_COMMENT_AFTER);
        set => rbk_game_set_comment(Game.Handle, Number, RBK_COMMENT_AFTER, value);
    }

    /// <summary>The comment before its move, which is how a variation is introduced.</summary>
    public string CommentBefore
    {
        get => rbk_game_write_comment(Game.Handle, Number, RBK_COMMENT_BEFORE);
        set => rbk_game_set_comment(Game.Handle, Number, RBK_COMMENT_BEFORE, value);
    }

    /// <summary>Its glyphs, in order. Any number from 1 to 255 may be cast to one.</summary>
    public IReadOnlyList<Glyph> Glyphs
    {
        get =>
            rbk_game_list_glyphs(Game.Handle, Number).Select(glyph => (Glyph)glyph).ToValueList();
        set => rbk_game_set_glyphs(Game.Handle, Number, ToBytes(Argument.NotNull(value)));
    }

    private rbk_node_info Info => rbk_game_get_node(Game.Handle, Number);

    /// <summary>
    /// Adds a move after this one, unless it is there already. Short of a line's end it starts a
    /// variation.
    /// </summary>
    public GameNode Add(Move move) =>
        new(Game, rbk_game_add_move(Game.Handle, Number, Game.Board.NumberOf(move)));

    /// <inheritdoc cref="Add(Rulebook.Move)"/>
    public GameNode Add(string move)
    {
        using var here = ToGame();
        return Add(here.ParseMove(move));
    }

    /// <summary>
    /// Swaps its variation with the line that it replaces, and returns the node as it is from then
    /// on.
    /// </summary>
    public GameNode Promote() => new(Game, rbk_game_promote_variation(Game.Handle, Number));

    /// <summary>Deletes a node that is not in the main line, and all that follows it.</summary>
    public void Delete() => rbk_game_delete_variation(Game.Handle, Number);

    /// <summary>
    /// Makes a new game that has been played up to here, with the tags and without annotations.
    /// </summary>
    public Game ToGame() => Game.Adopt(rbk_game_clone_at(Game.Handle, Number));

    /// <summary>Such as <c>node 3</c>.</summary>
    public override string ToString() => $"node {Number}";

    private static byte[] ToBytes(IEnumerable<Glyph> glyphs) =>
        [.. glyphs.Select(glyph => (byte)Argument.Within((int)glyph, 255, nameof(glyphs)))];

    private GameNode? Link(int number) => number == RBK_NONE ? null : new(Game, number);
}
