#nullable enable
using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Runtime.Serialization.Json;
using System.Text;
using System.Xml;
using System.Xml.Linq;

namespace Kgsim
{
    /// <summary>JSON as dictionaries, lists and plain values. The only reader and writer of it in
    /// .NET Standard present it as XML.</summary>
    internal static class Json
    {
        public static object? Parse(byte[] bytes)
        {
            using var reader = JsonReaderWriterFactory.CreateJsonReader(bytes, XmlDictionaryReaderQuotas.Max);
            return Read(XElement.Load(reader, LoadOptions.PreserveWhitespace));
        }

        public static byte[] Write(object value)
        {
            using var bytes = new MemoryStream();
            using (var writer = JsonReaderWriterFactory.CreateJsonWriter(bytes, Encoding.UTF8, false))
            {
                Write(writer, "root", value);
            }
            return bytes.ToArray();
        }

        public static string Text(object value) =>
            value is bool flag ? (flag ? "true" : "false") : Convert.ToString(value, CultureInfo.InvariantCulture);

        public static double Number(object? value) => Convert.ToDouble(value, CultureInfo.InvariantCulture);

        public static IReadOnlyDictionary<string, object?> Fields(object? value) =>
            (Dictionary<string, object?>)value!;

        public static IReadOnlyList<T> List<T>(object? value, Func<object?, T> read) =>
            ((List<object?>)value!).ConvertAll(item => read(item));

        public static IReadOnlyDictionary<string, T> Map<T>(object? value, Func<object?, T> read) =>
            Fields(value).ToDictionary(pair => pair.Key, pair => read(pair.Value));

        private static object? Read(XElement element) => (string)element.Attribute("type") switch
        {
            "object" => element.Elements().ToDictionary(Key, Read),
            "array" => element.Elements().Select(Read).ToList(),
            "boolean" => element.Value == "true",
            "number" when long.TryParse(element.Value, NumberStyles.Integer, CultureInfo.InvariantCulture, out var whole) => whole,
            "number" => Number(element.Value),
            "null" => null,
            _ => element.Value,
        };

        // A key that is no name in XML comes as an attribute.
        private static string Key(XElement member) => (string?)member.Attribute("item") ?? member.Name.LocalName;

        private static void Write(XmlWriter writer, string name, object? value)
        {
            value = value is SecondsOrText time ? time.Value : value;
            writer.WriteStartElement(name);
            writer.WriteAttributeString("type", TypeOf(value));
            if (value is IDictionary members)
            {
                foreach (DictionaryEntry member in members) Write(writer, Text(member.Key), member.Value);
            }
            else if (value is IEnumerable items and not string)
            {
                foreach (var item in items) Write(writer, "item", item);
            }
            else if (value != null)
            {
                writer.WriteString(Text(value));
            }
            writer.WriteEndElement();
        }

        private static string TypeOf(object? value) => value switch
        {
            null => "null",
            string or char or Enum => "string",
            bool => "boolean",
            IDictionary => "object",
            IEnumerable => "array",
            int or long or float or double or decimal or short or byte or uint or ulong => "number",
            _ => throw new ArgumentException($"JSON cannot hold a {value.GetType().Name}. Use a Dictionary."),
        };
    }
}
