#nullable enable
using System;
using System.Collections.Generic;
using System.ComponentModel;
using System.Globalization;
using System.Linq;
using System.Runtime.InteropServices;
using System.Text;
using System.Text.RegularExpressions;
using System.Threading.Tasks;

namespace Kgsim
{
    /// <summary>For IL2CPP, which cannot start a Process, and so must ask the system itself.</summary>
    internal abstract class NativeChild : IChild
    {
        public Task Ended { get; private set; } = Task.CompletedTask;

        private static bool IsWindows => Environment.OSVersion.Platform == PlatformID.Win32NT;

        public static int OwnId => IsWindows ? OnWindows.GetCurrentProcessId() : OnUnix.getpid();

        public static IChild Start(string program, IEnumerable<string> arguments, Action<string> onLine)
        {
            var words = arguments.Prepend(program);
            NativeChild child = IsWindows ? new OnWindows(words) : new OnUnix(words);
            child.Ended = Lines.Read(child.ReadLine, onLine).ContinueWith(_ => child.Close(), TaskScheduler.Default);
            return child;
        }

        public abstract void Kill();

        /// <summary>The next byte of its output and errors, or -1 at their end.</summary>
        protected abstract int ReadByte();

        protected abstract void Close();

        private string? ReadLine()
        {
            var (bytes, next) = (new List<byte>(), 0);
            while ((next = ReadByte()) is not (-1 or '\n')) bytes.Add((byte)next);
            return next == -1 && bytes.Count == 0 ? null : Encoding.UTF8.GetString(bytes.ToArray()).TrimEnd('\r');
        }

        private sealed class OnUnix : NativeChild
        {
            private const int KillSignal = 9;
            private readonly IntPtr output;
            private readonly int id;

            public OnUnix(IEnumerable<string> words)
            {
                var quoted = string.Join(" ", words.Select(word => $"'{word.Replace("'", @"'\''")}'"));
                output = popen(Encoding.UTF8.GetBytes($"echo $$; exec 2>&1; exec {quoted}\0"), Encoding.UTF8.GetBytes("r\0"));
                if (output == IntPtr.Zero) throw new Win32Exception(Marshal.GetLastWin32Error());
                id = int.Parse(ReadLine()!, CultureInfo.InvariantCulture);
            }

            public override void Kill()
            {
                if (!Ended.IsCompleted) _ = kill(id, KillSignal);
            }

            protected override int ReadByte() => fgetc(output);

            protected override void Close() => _ = pclose(output);

            [DllImport("libc")] internal static extern int getpid();
            [DllImport("libc", SetLastError = true)] private static extern IntPtr popen(byte[] command, byte[] mode);
            [DllImport("libc")] private static extern int fgetc(IntPtr file);
            [DllImport("libc")] private static extern int pclose(IntPtr file);
            [DllImport("libc")] private static extern int kill(int id, int signal);
        }

        private sealed class OnWindows : NativeChild
        {
            private const int Inherited = 1, UsesHandles = 0x100, NoWindow = 0x8000000;
            private readonly IntPtr output, process;

            public OnWindows(IEnumerable<string> words)
            {
                if (!CreatePipe(out output, out var input, IntPtr.Zero, 0)) throw new Win32Exception(Marshal.GetLastWin32Error());
                SetHandleInformation(input, Inherited, Inherited);
                var start = new Startup { Size = Marshal.SizeOf<Startup>(), Flags = UsesHandles, Output = input, Errors = input };
                var line = $"{string.Join(" ", words.Select(Quoted))}\0".ToCharArray();
                var isMade = CreateProcessW(null, line, IntPtr.Zero, IntPtr.Zero, true, NoWindow, IntPtr.Zero, null, ref start, out var made);
                var error = Marshal.GetLastWin32Error();
                CloseHandle(input);
                CloseHandle(isMade ? made.Thread : output);
                process = isMade ? made.Process : throw new Win32Exception(error);
            }

            public override void Kill()
            {
                if (!Ended.IsCompleted) TerminateProcess(process, 1);
            }

            protected override int ReadByte() => ReadFile(output, out var next, 1, out var count, IntPtr.Zero) && count == 1 ? next : -1;

            protected override void Close()
            {
                CloseHandle(output);
                CloseHandle(process);
            }

            /// <summary>Windows takes backslashes as they are, except before a quote.</summary>
            private static string Quoted(string word) =>
                $"\"{Regex.Replace(word, @"(\\+)(?=""|$)", "$1$1").Replace("\"", "\\\"")}\"";

            [DllImport("kernel32")] internal static extern int GetCurrentProcessId();
            [DllImport("kernel32", SetLastError = true)] private static extern bool CreatePipe(out IntPtr read, out IntPtr write, IntPtr security, int size);
            [DllImport("kernel32")] private static extern bool SetHandleInformation(IntPtr handle, int mask, int flags);
            [DllImport("kernel32")] private static extern bool ReadFile(IntPtr file, out byte next, int most, out int count, IntPtr overlapped);
            [DllImport("kernel32")] private static extern bool TerminateProcess(IntPtr process, int status);
            [DllImport("kernel32")] private static extern bool CloseHandle(IntPtr handle);

            [DllImport("kernel32", CharSet = CharSet.Unicode, SetLastError = true)]
            private static extern bool CreateProcessW(
                string? program, [In, Out] char[] line, IntPtr processSecurity, IntPtr threadSecurity, bool inherits, int flags,
                IntPtr environment, string? folder, ref Startup start, out Made made);

            [StructLayout(LayoutKind.Sequential)]
            private struct Startup
            {
                public int Size;
                public IntPtr Reserved, Desktop, Title;
                public int X, Y, Width, Height, Columns, Rows, Fill, Flags;
                public short Show, SpareSize;
                public IntPtr Spare, Input, Output, Errors;
            }

            [StructLayout(LayoutKind.Sequential)]
            private struct Made
            {
                public IntPtr Process, Thread;
                public int ProcessId, ThreadId;
            }
        }
    }
}
