// Stands in for JsonUtility, and refuses a key that has no field unless it is told to pass those over.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text.RegularExpressions;

static class Json
{
    static Queue<string> tokens;
    static bool lenient;

    // As strict as JsonUtility needs: public fields of [Serializable] classes, arrays, and no null.
    static object Read(Type type)
    {
        string token = tokens.Dequeue();
        if (token == "[")
        {
            var items = new ArrayList();
            while (tokens.Peek() != "]") items.Add(Read(type.GetElementType()));
            tokens.Dequeue();
            return items.ToArray(type.GetElementType());
        }
        if (token != "{") return type == typeof(string) ? Text(token) : Convert.ChangeType(token, type, CultureInfo.InvariantCulture);
        if (!type.IsSerializable) throw new Exception(type + " is not serializable");
        object value = Activator.CreateInstance(type);
        while (tokens.Peek() != "}")
        {
            var field = type.GetField(Text(tokens.Dequeue()));
            if (field == null && lenient) Skip();
            else field.SetValue(value, Read(field.FieldType));
        }
        tokens.Dequeue();
        return value;
    }

    static void Skip()
    {
        int depth = 0;
        do
        {
            string token = tokens.Dequeue();
            depth += token == "[" || token == "{" ? 1 : token == "]" || token == "}" ? -1 : 0;
        } while (depth > 0);
    }

    static string Text(string token) { return Regex.Unescape(token.Substring(1, token.Length - 2)); }

    public static T Read<T>(string text, bool passesOver = false)
    {
        lenient = passesOver;
        tokens = new Queue<string>(Regex.Matches(text, @"""(\\.|[^""\\])*""|[\[\]{}]|[\w.-]+").Cast<Match>().Select(match => match.Value));
        return (T)Read(typeof(T));
    }
}
