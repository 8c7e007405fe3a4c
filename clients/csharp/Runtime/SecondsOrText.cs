#nullable enable
namespace Kgsim
{
    /// <summary>A time or a duration: game seconds, or text such as "day 2 14:30" or "3d".</summary>
    public sealed class SecondsOrText
    {
        private SecondsOrText(object value) => Value = value;

        internal object Value { get; }

        public static implicit operator SecondsOrText(double seconds) => new SecondsOrText(seconds);

        public static implicit operator SecondsOrText(string text) => new SecondsOrText(text);

        public override string ToString() => Json.Text(Value);
    }
}
