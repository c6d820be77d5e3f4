/* What a driver in C or C++ uses. It comes before the user's text, so the user's macros cannot
 * reach it. It includes no standard header: a site that supplies none would not build a file that
 * forgets one. */
typedef int __judge_int;
typedef long long __judge_integer;

/* The driver defines this. It calls the function for one case. */
void __judge_call(__judge_int *numbers, __judge_int count);

/* These write the answer. After __judge_note, they add to that note instead. */
void __judge_text(const char *text);
void __judge_number(long long number);
void __judge_string(const char *text, long long length);
void __judge_note(const char *kind);

/* Memory for an object. It is not zero, but it is the same in every run. */
void *__judge_memory(long long size);
/* Gives its argument back. After that, the compiler cannot know what the memory holds. */
void *__judge_hidden(void *address);

#ifdef __cplusplus
struct __judge_place {
    void *address;
};

inline void *operator new(decltype(sizeof 0), __judge_place place) { return place.address; }

inline void __judge_json(long long number) { __judge_number(number); }

/* A string has c_str(), and a vector has no such function. */
template <class String>
auto __judge_json(const String &text) -> decltype(void(text.c_str())) {
    __judge_string(text.c_str(), (long long)text.size());
}

/* A vector has emplace_back(), and a string has no such function. */
template <class Vector>
auto __judge_json(const Vector &items) -> decltype(void(Vector().emplace_back())) {
    const char *comma = "";
    __judge_text("[");
    for (const auto &item : items) {
        __judge_text(comma);
        __judge_json(item);
        comma = ",";
    }
    __judge_text("]");
}

template <class List>
void __judge_lists(const List &a, const List &b, const List &c) {
    const List *lists[] = {&a, &b, &c};
    __judge_json(c);
    __judge_note("lists");
    for (const List *list : lists) {
        __judge_text("\t");
        __judge_json(*list);
    }
}
#endif
