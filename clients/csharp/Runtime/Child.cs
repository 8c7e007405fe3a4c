#nullable enable
using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Threading.Tasks;

namespace Kgsim
{
    /// <summary>A program that this one has started.</summary>
    internal interface IChild
    {
        /// <summary>It ends when the program has, and all that it printed has been given.</summary>
        Task Ended { get; }

        void Kill();
    }

    /// <summary>For every runtime but IL2CPP, which cannot start a Process.</summary>
    internal sealed class Child : IChild
    {
        private readonly Process process;

        private Child(string program, IEnumerable<string> arguments, Action<string> onLine)
        {
            var command = new ProcessStartInfo(program)
            {
                UseShellExecute = false,
                CreateNoWindow = true,
                RedirectStandardOutput = true,
                RedirectStandardError = true,
            };
            foreach (var word in arguments) command.ArgumentList.Add(word);
            process = Process.Start(command);
            Ended = Task.WhenAll(
                Lines.Read(process.StandardOutput.ReadLine, onLine), Lines.Read(process.StandardError.ReadLine, onLine));
        }

        public static int OwnId => Process.GetCurrentProcess().Id;

        public Task Ended { get; }

        /// <param name="onLine">Is given each line of its output and of its errors.</param>
        public static IChild Start(string program, IEnumerable<string> arguments, Action<string> onLine) =>
            new Child(program, arguments, onLine);

        public void Kill()
        {
            if (!process.HasExited) process.Kill();
        }
    }

    internal static class Lines
    {
        /// <summary>On a thread of its own, until `next` gives null.</summary>
        public static Task Read(Func<string?> next, Action<string> onLine) => Task.Factory.StartNew(
            () =>
            {
                while (next() is string line) onLine(line);
            },
            default, TaskCreationOptions.LongRunning, TaskScheduler.Default);
    }
}
