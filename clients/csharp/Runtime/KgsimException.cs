#nullable enable
using System;
using System.Collections.Generic;
using Kgsim.Records;

namespace Kgsim
{
    /// <summary>A call failed. Its code never changes, so a game can act on it.</summary>
    public sealed class KgsimException : Exception
    {
        internal KgsimException(string code, string message, Exception? cause = null) : base(message, cause) =>
            Code = code;

        internal KgsimException(Failure failure) : this(failure.Code, $"{failure.Message} {failure.Hint}".Trim()) =>
            Problems = failure.Problems;

        public string Code { get; }

        public IReadOnlyList<Problem> Problems { get; } = Array.Empty<Problem>();
    }
}
